# shellcheck shell=bash
# Sourced by the benchmarks: builds them, and moves to a scratch folder.

# shellcheck source=scripts/setup.sh
source "$(dirname -- "$0")/../scripts/setup.sh"
install_for game bench
build benchmarks -DCONNECT4_BENCHMARKS=ON

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export PATH=$build_dir:$PATH LC_ALL=C

# drawn_game SIDE SHUFFLE: fills a square board row by row, one move a line. Rows go RRYY..., each
# the opposite of the one below. SHUFFLE=1 takes each player's cells of a row in random order.
drawn_game() {
  awk -v side="$1" -v shuffle="$2" 'BEGIN {
    srand(1)
    for (i = 0; i < side / 2; i++) cell[i] = int(i / 2) * 4 + i % 2
    for (row = 0; row < side; row++) {
      for (player = 0; player < 2; player++) {
        for (i = 0; i < side / 2; i++) {
          j = shuffle ? int(rand() * (i + 1)) : i
          order[player, i] = order[player, j]
          order[player, j] = cell[i] + 2 * ((row + player) % 2) + 1
        }
      }
      for (i = 0; i < side / 2; i++) print order[0, i] "\n" order[1, i]
    }
  }'
}
