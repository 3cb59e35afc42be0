# A phone's words for what goes round the play: joining, the rules, advice, table talk and the ending.
say:
  vouch: Vouch
  accuse: Accuse
  not_yet_heard: The table has yet to hear what you last said.
refused:
  face_taken: Someone else has that face. Pick another.
  dealt: The game has begun. Ask for a seat instead.
  asked_for: Another phone is asking for that seat. Answer it at the computer first.
farewell:
  freed: Your seat was freed at the computer, so this phone no longer shows its secrets.
  refused: The table did not let this phone in.
  moved: Your seat has moved to another phone, so this one no longer shows its secrets.
asking_for_taken: "Phone {number} asks to take over"
asking_in_set_up: "A phone asks for a seat: {names}. Answer under Use phones."
rematch: "Rematch ({ready}/{phones})"
# The page's own words. It gets them all, and fills in no placeholders.
page:
  your_name: Your name
  pick_face: Pick a face
  sit: Take a seat
  save: Save
  edit: Change name or face
  at_the_table: At the table
  already_seated: Already on the table?
  already_seated_help: Tap your seat. If a phone has it, the table is asked.
  ask_for_seat: On a phone. Ask for it
  asked_for: Being asked for
  full: The table is full
  full_help: Whose place do you take?
  no_place: Every seat has a phone. If one is yours, go back and ask for it.
  farewell: This phone has no seat
  understood: OK
  switched_off: Phones are switched off
  switched_off_help: Your seat uses the curtain at the computer. If phones are switched on again, it comes back here.
  bot_seated: A bot plays your seat
  bot_seated_help: It was handed over at the computer. If it is handed back, it comes back here.
  rules: Rules
  how_to_play: How to play
  rulings: Our rulings, where the published rules are silent or unclear
  previous: Previous
  next: Next
  hint: Hint
  hint_title: What good play would do
  thinking: Thinking…
  review: Your review
  weighing: Weighing every decision…
  better: Better
  you_won: You won!
  you_lost: You lost
  winners: Winners
  wins: Wins so far
  rematch: Rematch
  not_ready: Not yet
  rematch_help: The deal waits for
  tap_a_face: Tap a face to speak up
  yourself: You
  will_be_heard: The table will hear you.
