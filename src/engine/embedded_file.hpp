#pragma once

#include <bit>

static_assert(std::endian::native == std::endian::little, "the embedded files are little-endian");

/// Has the assembler copy the file that the build names into the program, between the symbols
/// `name` and `name_end`. Its pages are read only when they are needed.
#define CONNECT4_EMBED_FILE(name)                                                     \
  asm(".data\n.balign 64\n" #name ":\n.incbin \"" CONNECT4_EMBEDDED_FILE "\"\n" #name \
      "_end:\n.text\n")
