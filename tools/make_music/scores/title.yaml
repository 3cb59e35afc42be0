# "The Good Chair": a lounge tune in F. The notation is in docs/contributing/music.md.
tempo: 100
swing: 0.62
form:
  head: [A, A2, B, A2]
  middle: [C, D]
  out: [B, A2]
sections:
  A:
    chords: Fmaj7 | Am7 D7 | Gm7 | Bbm6 | Am7 | Dm7 | Gm7 | C7
    tune: >
      . c5 a4 c5 e5 - - d5 | c5 - - a4 f#4 - a4 - | . bb4 g4 bb4 d5 - - c5 | db5 - - bb4 g4 - - - |
      . a4 c5 e5 g5 - - e5 | f5 - e5 d5 - - a4 -  | bb4 - d5 f5 - - e5 d5  | c5 - - .
    answer: . | . | . | . . . . . f4 g4 bb4 | a4 - . . | . | . | . . . e4 g4 a4 bb4 g4
  A2:
    chords: Fmaj7 | Cm7 F7 | Bbmaj7 | Bbm6 | Am7 D7 | Gm7 C7 | F6 | F6
    tune: >
      . c5 a4 c5 e5 - - d5  | eb5 - - g5 f5 - eb5 - | . d5 bb4 d5 a5 - - g5 | f5 - - db5 bb4 - - - |
      c5 - e5 g5 f#5 - d5 - | bb4 - d5 f5 e5 - g5 - | f5                    | .
    answer: . | . | . | . | . | . | . . . a4 c5 d5 c5 a4 | g#4 a4 f4 d4 f4 - . .
  B:
    chords: Bbm7 | Eb7 | Abmaj7 | Dbmaj7 | Dm7 | G7 | Gm7 | C7
    tune: >
      f5 - db5 bb4 | c5 - db5 eb5 - - g4 - | eb5 - c5 ab4       | bb4 - c5 f5 - - . . |
      f5 - d5 a4   | b4 - d5 e5 - - g5 -   | a5 - - g5 f5 - d5 - | e5 .
    answer: db4 | - | c4 | - | - | b3 | bb3 | . . . g4 a4 bb4 c5 bb4
  C:
    chords: Dm7 | G7 | Gm7 C7 | Fmaj7 | Em7b5 | A7 | Dm7 | D7
    tune: >
      . . a4 d5 f5 e5 d5 a4  | b4 - - a4 - - . . | . . g4 bb4 e5 d5 c5 bb4 | a4 - - g4 - - . . |
      . g4 bb4 d5 g5 - e5 d5 | c#5 - e5 g5 - - f5 e5 | f5 - d5 a4 - - . .  | . . f#4 a4 c5 - d5 c5
  D:
    chords: Gm7 | C7 | Am7 | Dm7 | Gm7 | C7 | F6 | F7
    tune: >
      bb4 - - d5 f5 - a5 - | g5 - - e5 - - . . | a4 - - c5 e5 - g5 - | f5 - - d5 - - . . |
      . d5 f5 d5 bb4 a4 g4 - | . e4 g4 bb4 d5 - c5 - | a4 - g4 f4 - - . . | . . a4 c5 eb5 - . .
intensities:
  - # Under the menus: a trio.
    - {instrument: electric piano, line: tune, in: [head], level: -1}
    - {instrument: jazz guitar, line: tune, octave: -1, in: [middle], level: -1}
    - {instrument: vibraphone, line: tune, in: [out], level: -1}
    - {instrument: electric piano, from: e3, pattern: "x | x - - - - x - -", force: 52, level: -5}
    - {instrument: double bass, from: g1, pattern: "1 5 | 1 - - - 5 - - >", level: -2}
    - &brush {drum: brush tap, pattern: ". x . x | . . x . . o x .", level: -19}
  - # The title: the whole band.
    - {instrument: vibraphone, line: tune, in: [head], level: 0}
    - {instrument: piano, line: tune, in: [middle], level: 0}
    - {instrument: flute, line: tune, in: [out], level: -1}
    - {instrument: clarinet, line: answer, level: -5}
    - {instrument: jazz guitar, from: e3, pattern: "x - . x . . . . | . . x . . x - .", force: 60, level: -7}
    - {instrument: strings, from: g3, pattern: x, in: [middle, out], force: 55, level: -11}
    - {instrument: double bass, from: g1, pattern: "1 3 5 > | 1 8 5 >", level: -2}
    - *brush
    - {drum: ride, pattern: "x . x o x . x o", force: 55, level: -21}
