#pragma once

#include <filesystem>
#include <fstream>
#include <span>
#include <vector>

// Files that are a row of structs, as this machine lays them out.

namespace connect4::tools {

template <class T>
void writeAll(std::ofstream& file, std::span<const T> records) {
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.write(reinterpret_cast<const char*>(records.data()),
             static_cast<std::streamsize>(records.size_bytes()));
  file.flush();
}

/// What earlier runs have written, if any. Drops the half record that a killed run may have left.
template <class T>
std::vector<T> resumeRecords(const std::filesystem::path& path) {
  std::vector<T> records;
  if (std::ifstream file{path, std::ios::binary}) {
    for (T record{}; file.read(reinterpret_cast<char*>(&record), sizeof record);) {
      records.push_back(record);
    }
    std::filesystem::resize_file(path, records.size() * sizeof(T));
  }
  return records;
}

}  // namespace connect4::tools
