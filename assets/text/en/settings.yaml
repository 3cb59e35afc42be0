language:
  title: Language
  text: F2 switches it at any time, even in the middle of a game.
fullscreen:
  title: Fullscreen
  text: Fill the whole display. So do F11, Alt+Enter and, on a Mac, Cmd+F.
large_text:
  title: Large text
  text: For a television, or for reading from across the room.
volume:
  title: Volume
  text: For cards, chips and reveals. No sound gives a secret away.
music:
  title: Music
  text: A theme for each game. It follows only what the whole table knows.
ambience:
  title: Ambience
  text: Quiet background sound in a game. It masks the clicks of a secret move.
pace:
  title: Animation speed
  text: Any press skips. Reduced shows each result without motion.
memory_aids:
  title: Memory aids
  text: The log and the cards seen. Turn off to remember as at a real table.
notebook:
  title: Notebook
  text: In team games, lists the possible teams and the claims that clash.
read_aloud:
  title: Read aloud
  text: Speaks public events and the focused control. F3 switches it; F4 reads the screen.
paces:
  slow: Slow
  normal: Normal
  fast: Fast
  reduced: Reduced
reduced_hint: "Reduced motion: nothing slides or turns. Each result appears and stays for a moment."
percent: "{volume}%"
muted: Muted
"on": "On"
"off": "Off"
done: Done
