#pragma once

/// The exact score of a move list on the classic board, from inside a shared library.
int scoreOf(const char* moves);
