secrets: EVERY SECRET, FACE UP
score: WINS SO FAR
home: Title screen
debrief: Debrief
debrief_hint: Replay the game with every lie exposed.
rematch: Rematch
