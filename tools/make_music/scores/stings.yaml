# Each is a few bars, played once. They are in D, as both games' themes are. The notation is in docs/contributing/music.md.
sting-lie: # A gasp, and a finger pointed.
  tempo: 168
  parts:
    - {instrument: brass, notes: d4+f4+a4 . c#4+e4+g4 . f4+g#4+b4+d5 - - -, force: 105, level: 0}
    - {instrument: trombone, notes: d3 . a2 . g#2 - - -, force: 100, level: -4}
    - {instrument: timpani, notes: d2 . a2 . g#2 - - -, force: 105, level: -4}
sting-cleared: # A verdict for the accused.
  tempo: 168
  parts:
    - {instrument: vibraphone, notes: a4 d5 f#5 a5+e5 - - - -, level: 0}
    - {instrument: nylon guitar, notes: . . . d3+a3+f#4+b4 - - - -, level: -3}
    - {instrument: double bass, notes: a1 - - d2 - - - -, level: -4}
sting-guilty: # A verdict against.
  tempo: 168
  parts:
    - {instrument: brass, notes: bb3+eb4+g4 - a3+d4+f4 - - - . ., force: 100, level: 0}
    - {instrument: piano, notes: eb2+eb3 - d2+d3 - - - - -, force: 100, level: -3}
    - {instrument: timpani, notes: . . d2 - - - - -, force: 110, level: -3}
sting-rescue: # The blues finds the major.
  tempo: 132
  swing: 0.65
  parts:
    - {instrument: trumpet, notes: ". d4 f4 g#4 a4 - c#5 e5 | f#5 - - .", level: 0}
    - {instrument: brass, notes: "bb3+d4+f4 - a3+c#4+g4 - | a3+d4+f#4+b4 - - .", level: -2}
    - {instrument: double bass, notes: "bb1 bb1 a1 a1 | d2 - - .", level: -3}
    - {drum: crash, notes: ". | x", level: -15}
sting-time: # The clock runs down, and strikes.
  tempo: 120
  parts:
    - {drum: wood block, notes: "x o x o | .", level: -10}
    - {instrument: clarinet, notes: "a4 g4 f4 e4 | d4 - - .", level: -1}
    - {instrument: bells, notes: ". | d5", level: -1}
    - {instrument: strings, notes: "g3+bb3+d4 g3+a3+c#4 | f#3+a3+d4 - - .", level: -4}
    - {instrument: double bass, notes: "g1 a1 | d2", level: -4}
sting-escape: # Away down the road.
  tempo: 168
  swing: 0.6
  parts:
    - {instrument: tenor sax, notes: "d4 f4 g#4 a4 d5 c5 a4 g#4 | g4 f4 d4 c4 d4 . . . | .", force: 100, level: 0}
    - {instrument: brass, notes: ". | . . . . . . a3+c#4+g4 . | f4+a4+b4+e5 - - .", force: 100, level: -1}
    - {instrument: double bass, notes: "d2 f2 a2 g#2 | g2 f2 e2 a1 | d2 - - .", level: -2}
    - {drum: ride, notes: "x . x o x . x o | x . x o x . x . | x", level: -14}
sting-wrong-room: # The raid droops.
  tempo: 112
  parts:
    - {instrument: muted trumpet, notes: "d5 a4 g#4 - g4 - f4 e4 | d4 - . .", level: -1}
    - {instrument: trombone, notes: "f3 f3 e3 c#3 | d3 - . .", level: -2}
    - {instrument: piano, notes: "d2+a3 bb1+ab3 a1+g3 - | d2+f3+b3 - - .", level: -3}
sting-landing: # The bossa comes home.
  tempo: 126
  parts:
    - {instrument: flute, notes: "a4 - - c#5 - - e5 - | f#5 - a5 - - - . .", level: 0}
    - {instrument: strings, notes: "g3+b3+d4 g3+c#4+e4 | f#3+a3+d4+e4 - - .", level: -3}
    - {instrument: vibraphone, notes: ". | d4 f#4 a4 c#5 e5+a5 - - -", level: -3}
    - {instrument: double bass, notes: "e2 a1 | d2", level: -3}
sting-hijack: # The same three notes, and a dive.
  tempo: 112
  parts:
    - {instrument: horn, notes: "a3 - - c4 - - eb4 - | d4 - - .", force: 105, level: 0}
    - {instrument: tremolo strings, notes: "a5 g#5 f5 eb5 d5 c5 bb4 g#4 | d4+f4+a4 - - .", level: -3}
    - {instrument: trombone, notes: "d3 eb3 | d2+a2 - - .", force: 105, level: -3}
    - {instrument: timpani, notes: "d2 . . d2 . . a2 a2 | d2", force: 110, level: -3}
