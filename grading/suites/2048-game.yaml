# The program gets a board, a seed and keys. It adds a tile after each move, with any random
# numbers that it likes, saves on :q, loads on l, and prints the board.
#   tilebox grade 2048-game --cmd 'tilebox 2048 --board {board} --seed {seed} --input {input}'
name: 2048 game
game: 2048
cases:
  - name: a move adds one new tile, a 2 or a 4
    board: 0 0 0 8/0 0 0 0/0 16 0 0/0 0 0 0
    seed: 1
    input: asdw
    property: legal-moves
  - name: the new tile goes in an empty cell
    board: 8 16 32 64/128 256 8 16/32 64 128 256/0 8 16 32
    seed: 2
    input: a
    property: legal-moves
    hint: Choose among the cells that are empty after the tilt.
  - name: no new tile after a tilt that moves nothing (no spawn after no change)
    board: 8 0 0 0/16 4 0 0/0 0 0 0/2 0 0 0
    seed: 3
    input: a
    property: legal-moves
    hint: Add a tile only if the tilt changed the board.
  - name: a merge alone counts as a move, and adds a tile
    board: 8 16 4 4/16 8 32 64/8 16 64 32/16 8 32 64
    seed: 4
    input: a
    property: legal-moves
  - name: every move of a longer game is the right tilt and one new tile
    board: 2 2 4 0/0 4 4 4/2 0 0 2/8 8 8 8
    seed: 5
    input: awdsaadwws
    property: legal-moves

  - name: the seed, not the clock, decides the tiles
    board: &open 2 0 0 0/0 0 0 0/0 0 4 0/0 0 0 0
    seed: 6
    input: &circling wasdwasdwasdwasdwasdwasd
    property: repeatable
    hint: Make one random generator from the seed, and take every random number from it.
  - name: different seeds give different games
    board: *open
    input: *circling
    property: seeds-differ
    with: { seeds: [1, 2, 3] }
  - name: a seed is not cut to 32 bits
    board: *open
    input: *circling
    property: seeds-differ
    with: { seeds: [7, 4294967303, 1099511627783] }
    hint: Seeds go up to 9223372036854775807, so keep them in 64 bits.
  - name: random state survives a save and a load
    board: *open
    seed: 8
    input: wasdwa
    property: save-load
    hint: Save the generator's state as well as the board, or save the seed and keys and play them again.
