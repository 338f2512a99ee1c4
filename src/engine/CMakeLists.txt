find_package(Threads REQUIRED)
option(CONNECT4_AVX512 "Use AVX-512 where the processor has it" ON)

connect4_add_installed_library(engine
  analysis.cpp analyst.cpp cores.cpp engine.cpp findings.cpp instruction_set.cpp levels.cpp
  open_lines.cpp score_sheet.cpp tactics.cpp workspace.cpp zeroed_memory.cpp
  estimate/estimator.cpp estimate/features.cpp estimate/network.cpp estimate/network_evaluator.cpp
  estimate/node.cpp estimate/node_table.cpp estimate/playout_evaluator.cpp estimate/position.cpp
  estimate/tree_search.cpp
  exact/backend.cpp exact/batch.cpp exact/book.cpp exact/policy.cpp exact/solver.cpp
  exact/weights.cpp)
target_link_libraries(connect4_engine PUBLIC connect4::core PRIVATE Threads::Threads)
set_source_files_properties(instruction_set.cpp PROPERTIES
                            COMPILE_DEFINITIONS CONNECT4_AVX512=$<BOOL:${CONNECT4_AVX512}>)

# `source` holds a copy of `data`, whose path it finds in CONNECT4_EMBEDDED_FILE.
function(connect4_embed source data)
  set(path ${CMAKE_CURRENT_SOURCE_DIR}/${data})
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS ${path} COMPILE_OPTIONS -fno-lto
                              COMPILE_DEFINITIONS CONNECT4_EMBEDDED_FILE="${path}")
endfunction()
connect4_embed(exact/book.cpp exact/book.bin)
connect4_embed(exact/policy.cpp exact/policy.bin)
connect4_embed(estimate/network.cpp estimate/network.bin)

# Fused multiplications round differently, and a seed must give the same game on every processor.
target_compile_options(connect4_engine PRIVATE -ffp-contract=off)
# The networks need the vectoriser in every build type, and GCC's merging of loops defeats that.
set(vectorise -O3 $<$<CXX_COMPILER_ID:GNU>:-fno-loop-unroll-and-jam>)
set_source_files_properties(estimate/network_evaluator.cpp PROPERTIES COMPILE_OPTIONS "${vectorise}")

# search_backend.cpp relies on inlining, so it is flattened and optimised in every build type.
# Sanitizers are the exception, as that would take them minutes to compile.
if(NOT CONNECT4_SANITIZE)
  set(flatten gnu::flatten)
  set(inlining ${vectorise} -fno-lto)
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # Clang's `flatten` reaches only one call deep.
    list(APPEND inlining "SHELL:-mllvm -inline-threshold=100000"
                         "SHELL:-mllvm -inline-cold-callsite-threshold=100000")
  endif()
endif()

# Compiles the search for one instruction set; backend.cpp picks among them at run time.
function(connect4_add_search instruction_set)
  set(name connect4_search_${instruction_set})
  add_library(${name} OBJECT exact/search_backend.cpp)
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${name} PRIVATE $<TARGET_PROPERTY:connect4_engine,INCLUDE_DIRECTORIES>)
  target_compile_definitions(${name} PRIVATE CONNECT4_INSTRUCTION_SET=${instruction_set}
                                             CONNECT4_FLATTEN=${flatten})
  target_compile_options(${name} PRIVATE ${inlining} -fno-semantic-interposition -Wno-psabi ${ARGN})
  target_sources(connect4_engine PRIVATE $<TARGET_OBJECTS:${name}>)
endfunction()

connect4_add_search(PORTABLE)
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__x86_64__ cstddef CONNECT4_X86_64)
if(CONNECT4_X86_64)
  set(avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
  connect4_add_search(AVX2 ${avx2})
  connect4_add_search(AVX512 ${avx2} -mavx512bw -mavx512dq -mavx512vl -mavx512vpopcntdq)
endif()
