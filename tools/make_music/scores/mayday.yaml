# "Cruising Altitude": a bossa nova in D, whose last intensity turns to the minor. The notation is in docs/contributing/music.md.
tempo: 126
form:
  head: [A, A2, B, A2]
  middle: [C, D, glide]
  out: [A, A2, B, A2]
sections:
  A:
    chords: Dmaj7 | Dmaj7 | F#m7 | B7 | Em7 | Gm6 | F#m7 Fdim7 | Em7 A7
    tune: >
      a4 - - c#5 - - e5 - | f#5 - - - - e5 c#5 - | e5 - - c#5 - - a4 - | d#5 - - . |
      g4 - - b4 - - d5 -  | e5 - - - - d5 bb4 -  | c#5 - - a4 b4 - - g#4 | g4 - - b4 a4 - . .
    answer: . | . | . | . . . . . f#4 a4 b4 | g4 . | . | . | .
    dark chords: Dm7 | Dm6 | Bbmaj7 | Bb7 | Em7b5 | Gm6 | Dm7 Fdim7 | Em7b5 A7b9
    dark tune: >
      a4 - - c5 - - e5 -  | f5 - - - - e5 d5 -  | d5 - - bb4 - - a4 - | ab4 - - . |
      g4 - - bb4 - - d5 - | e5 - - - - d5 bb4 - | c5 - - a4 b4 - - g#4 | g4 - - bb4 a4 - . .
  A2:
    chords: Dmaj7 | Am7 D7 | Gmaj7 | C7 | F#m7 Bm7 | Em7 A7 | D6 | D6
    tune: >
      a4 - - c#5 - - e5 -  | g5 - - - f#5 - d5 - | b4 - - d5 - - f#5 - | a5 - - - - g5 e5 - |
      e5 - - c#5 d5 - - b4 | g4 - b4 d5 c#5 - e5 - | d5                | .
    answer: . | . | . | . | . | . | . . . f#4 a4 - b4 - | a4 - - f#4 - e4 d4 -
    dark chords: Dm7 | Am7b5 D7b9 | Gm7 | Eb7 | Dm7 Bbmaj7 | Em7b5 A7b9 | Dm6 | Dm6
    dark tune: >
      a4 - - c5 - - e5 -   | g5 - - - f#5 - d5 - | bb4 - - d5 - - f5 - | g5 - - - - f5 eb5 - |
      e5 - - c5 d5 - - bb4 | g4 - bb4 d5 c#5 - e5 - | d5               | .
  B:
    chords: Gm7 | C7 | Fmaj7 | Fmaj7 | Fm7 | Bb7 | Ebmaj7 | Em7 A7
    tune: >
      . d5 - d5 - c5 d5 - | e5 - - g4 - - . . | . c5 - c5 - bb4 c5 - | a4 - - . |
      . c5 - c5 - bb4 c5 - | d5 - - f4 - - . . | . bb4 - d5 - f5 g5 - | g5 - - e5 c#5 - . .
    answer: bb4 | - | a4 | . . . c4 e4 - g4 - | ab4 | - | g4 | -
    dark chords: Gm7 | C7b9 | Fm6 | Fm6 | Fm7 | Bb7 | Eb7 | Em7b5 A7b9
    dark tune: >
      . d5 - d5 - c5 d5 - | e5 - - g4 - - . . | . c5 - c5 - bb4 c5 - | ab4 - - . |
      . c5 - c5 - bb4 c5 - | d5 - - f4 - - . . | . bb4 - db5 - f5 g5 - | g5 - - e5 c#5 - . .
  C:
    chords: Bm7 | E7 | Em7 A7 | Dmaj7 | C#m7b5 | F#7 | Bm7 | B7
    tune: >
      . f#5 - d5 - b4 c#5 d5 | - - b4 g#4 - - . . | . e5 - b4 c#5 - a4 g4 | f#4 - - a4 - - . . |
      . g4 b4 c#5 e5 - g5 -  | f#5 - - e5 - c#5 a#4 - | b4 - d5 f#5 - - . . | . . d#5 - b4 a4 - f#4
    dark chords: Bbmaj7 | E7 | Em7b5 A7b9 | Dm7 | C#dim7 | A7b9 | Dm7 | D7b9
    dark tune: f5 d5 | - g#4 | bb4 a4 | - . | g4 e5 | - c#5 | d5 f5 | eb5 .
  D:
    chords: Em7 | A7 | F#m7 | Bm7 | Gmaj7 | Gm6 | E7 | Em7 A7
    tune: >
      g4 - - b4 - d5 f#5 - | e5 - - c#5 - - . . | a4 - - c#5 - e5 g#5 - | f#5 - - d5 - - . . |
      . b4 d5 f#5 a5 - f#5 - | g5 - - e5 - d5 bb4 - | b4 - - g#4 - b4 d5 - | e5 - . .
    dark chords: Em7b5 | A7b9 | Dm7 | Bbmaj7 | Gm7 | Gm6 | E7 | Em7b5 A7b9
    dark tune: g4 bb4 | c#5 . | a4 c5 | d5 . | bb4 d5 | e5 g5 | g#5 | g5 .
  glide:
    chords: Dmaj7 | Ebmaj7 | Dmaj7 | Ebmaj7 | Dmaj7 | Cmaj7 | Bbmaj7 | A7
    answer: f#4 - - a4 | g4 | f#4 - - a4 | bb4 | a4 | g4 | f4 | e4 - - .
    dark chords: Dm7 | Ebmaj7 | Dm7 | Ebmaj7 | Dm7 | Cm7 | Bb7 | A7b9
intensities:
  - # The seat-belt sign is off.
    - {instrument: vibraphone, line: tune, in: [head], level: -1}
    - {instrument: nylon guitar, line: tune, octave: -1, in: [middle], level: -1}
    - {instrument: electric piano, line: tune, in: [out], level: -1}
    - {instrument: flute, line: answer, force: 60, level: -8}
    - &guitar {instrument: nylon guitar, from: f3, pattern: "x - x - . x - . | . x - x - . x -", force: 58, level: -5}
    - &bass {instrument: double bass, from: g1, pattern: "1 - - 1 5 - - 5", level: -2}
    - &shaker {drum: shaker, pattern: x o x x x o x x, level: -23}
  - # The crew take sides.
    - {instrument: flute, line: tune, in: [head], level: -2}
    - {instrument: piano, line: tune, in: [middle], level: -1}
    - {instrument: tenor sax, line: tune, octave: -1, in: [out], force: 62, level: -2}
    - {instrument: trombone, line: answer, octave: -1, force: 60, level: -7}
    - {instrument: strings, from: a3, pattern: x, force: 55, level: -11}
    - *guitar
    - *bass
    - *shaker
    - &clave {drum: side stick, pattern: "x . . x . . x . | . . x . . x . .", level: -17}
    - {drum: kick, pattern: x . . o x . . o, level: -15}
  - # The cockpit door.
    - {instrument: vibraphone, line: dark tune, in: [head], level: -2}
    - {instrument: horn, line: dark tune, octave: -1, in: [middle], level: -3}
    - {instrument: muted trumpet, line: dark tune, in: [out], level: -5}
    - {instrument: tremolo strings, chords: dark chords, from: g3, pattern: x, level: -8}
    - {instrument: pizzicato, chords: dark chords, from: g2, pattern: 1 5 8 1 5 8 1 5, level: -7}
    - {instrument: double bass, chords: dark chords, from: g1, pattern: 1 - . 1 1 - . 1, level: -2}
    - {drum: low tom, pattern: "x o . . . . . . | x o . . x o . .", level: -12}
    - *shaker
    - *clave
