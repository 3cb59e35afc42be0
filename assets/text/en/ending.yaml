secrets: EVERY SECRET, FACE UP
recap: WHAT DECIDED IT
to_secrets: Every secret
to_recap: What decided it
score: WINS SO FAR
home: Title screen
debrief: Debrief
debrief_hint: Replay the game with every lie exposed.
rematch: Rematch
