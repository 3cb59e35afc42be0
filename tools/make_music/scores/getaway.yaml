# "Room Service at Midnight": crime jazz, on a blues in D minor. The notation is in docs/contributing/music.md.
tempo: 112
swing: 0.65
form:
  prowl: [vamp]
  head: [A, A2, B]
  solo: [C, D]
  wait: [vamp]
  out: [B, A2]
sections:
  vamp:
    chords: Dm6 | Eb7 | Dm6 | A7b9
    answer: . . . a4 - - . . | . . . g4 - - . . | . . . f4 - - . . | . . . e4 - - . .
  A:
    chords: Dm6 | Dm6 | Dm6 | D7b9 | Gm7 | Gm7 | Dm6 | Dm6 | Bb7 | A7b9 | Dm6 | A7b9
    tune: >
      . d4 f4 g#4 a4 - - -   | - - g4 f4 e4 - f4 d4 | - .                 | . |
      . g4 bb4 c#5 d5 - - -  | - - c5 bb4 a4 - bb4 g4 | a4 .              | . |
      . f4 ab4 bb4 d5 - c5 - | c#5 - - bb4 a4 - g4 e4 | f4 - e4 d4 - - . . | .
    answer: >
      . | . | . . . . . a4 d5 f5 | f#5 - eb5 c5 - - . . | . | . | . . . . . d5 f5 e5 | d5 - b4 a4 - - . . |
      . | . | . | . e5 . c#5 bb4 - a4 .
  A2:
    chords: Dm6 | Dm6 | Am7b5 | D7b9 | Gm7 | C7 | Fmaj7 | Bbmaj7 | Em7b5 | A7b9 | Dm6 | Dm6
    tune: >
      . d4 f4 g#4 a4 - - -  | - - b4 c#5 d5 - f5 - | eb5 - - c5 - - a4 -  | f#4 . |
      . g4 bb4 c#5 d5 - - - | - - e5 d5 c5 - bb4 - | a4 - - c5 e5 - - -   | d5 - - a4 - - . . |
      . g4 bb4 d5 e5 - d5 - | c#5 - bb4 g4 e4 - f4 e4 | d4                | .
    answer: >
      . | . | . | . . . . . a4 c5 eb5 | d5 . . . | . | . | . | . | . | . . . a4 d5 f5 e5 d5 | g#4 a4 . f4 d4 - . .
  B:
    chords: Cm7 | F7 | Bbmaj7 | Bb7 | Bm7b5 | E7 | Eb7 | A7b9
    tune: >
      eb5 - - - - d5 c5 g4 | a4 - - c5 - - . . | d5 - - - - c5 bb4 f4 | ab4 - - bb4 - - . . |
      d5 - - - - b4 a4 f4  | g#4 - - b4 - - d5 - | db5 - - bb4 - - g4 - | a4 .
    answer: . | . . . . . . eb5 - | . | . . . . . . d5 - | . | . | . | . . . . . g4 bb4 c#5
  C:
    chords: Dm6 | Gm7 | Dm6 | D7b9 | Gm7 | Gm7 | Dm6 | Dm6 | Bb7 | A7b9 | Dm6 | Dm6
    tune: >
      . . a4 . a4 g#4 g4 f4  | g4 - . d4 f4 - . . | . . a4 . d5 c#5 d5 f5 | eb5 d5 c5 a4 f#4 - . . |
      . . d5 . d5 c#5 c5 bb4 | a4 bb4 g4 d4 - - . . | . e4 f4 a4 b4 - a4 f4 | e4 - d4 . |
      f5 - . d5 bb4 ab4 f4 - | e5 - . c#5 bb4 g4 e4 - | f4 g4 g#4 a4 - f4 d4 - | .
  D:
    chords: Gm7 | Gm6 | Dm7 | Dm6 | Gm7 | Bb7 | Em7b5 | A7b9
    tune: bb4 - a4 g4 | e4 - - . | a4 - g4 f4 | b4 - - . | d5 - c5 bb4 | f5 - d5 ab4 | g4 - bb4 d5 | c#5 - . .
intensities:
  - # The stake-out.
    - {instrument: vibraphone, line: tune, in: [head], level: -1}
    - {instrument: piano, line: tune, in: [solo], force: 62, level: -2}
    - {instrument: clarinet, line: tune, in: [out], force: 62, level: -3}
    - {instrument: jazz guitar, line: answer, octave: -1, level: -5}
    - {instrument: electric piano, from: e3, pattern: "x | . . . x - - - -", force: 50, level: -8}
    - {instrument: double bass, from: g1, pattern: "1 - - 1 5 - . . | 1 - - 3 5 - > -", level: -1}
    - {drum: brush tap, pattern: . x . x, level: -19}
  - # The talks are getting somewhere.
    - {instrument: muted trumpet, line: tune, in: [head], level: -4}
    - {instrument: vibraphone, line: tune, in: [solo], level: -1}
    - {instrument: tenor sax, line: tune, octave: -1, in: [out], level: -2}
    - {instrument: vibraphone, line: answer, level: -4}
    - {instrument: piano, from: e3, pattern: "x - . x . . . . | . . . x - . . .", force: 58, level: -7}
    - {instrument: double bass, from: g1, pattern: "1 3 5 > | 1 8 5 >", level: -1}
    - &ride {drum: ride, pattern: "x . x o x . x o", force: 60, level: -19}
    - {drum: pedal hi-hat, pattern: . x . x, level: -22}
  - # One card could end it.
    - {instrument: tenor sax, line: tune, in: [head, solo], level: -3}
    - {instrument: muted trumpet, line: tune, in: [out], level: -4}
    - {instrument: trombone, line: answer, octave: -1, level: -4}
    - {instrument: tremolo strings, from: a3, pattern: x, level: -10}
    - {instrument: brass, from: f3, pattern: ". | . . . x . . . . | . | x . . x . . . .", level: -10}
    - &riff {instrument: double bass, from: g1, pattern: "1 1 3 1 5 1 3 1 | 1 1 3 1 5 8 5 >", level: -1}
    - {<<: *riff, instrument: muted guitar, from: g2, level: -10}
    - *ride
    - {drum: low tom, pattern: "x . . o . . x . | x . . o . o x o", level: -13}
