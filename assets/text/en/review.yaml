title: Review
about: See what each decision cost, judged on what the player knew.
no_analyst: This game has no analyst.
working: Weighing every decision…
progress: "{done} of {total}"
estimates: Every figure is an estimate, from what that player knew at the time.
tab:
  moments: Key moments
  decisions: Decisions
  habits: Habits
graph: "{name}’s winning chance"
percent: "{share}%"
grade:
  inaccuracy: Inaccuracy
  mistake: Mistake
  blunder: Blunder
  none: Sound
mark:
  inaccuracy: "?!"
  mistake: "?"
  blunder: "??"
count:
  inaccuracy:
    one: 1 inaccuracy
    other: "{count} inaccuracies"
  mistake:
    one: 1 mistake
    other: "{count} mistakes"
  blunder:
    one: 1 blunder
    other: "{count} blunders"
faults: "{faults}"
no_faults: No faults
hints:
  one: 1 hint taken
  other: "{count} hints taken"
turning_point: "Turning point. {occasion}: {move}"
row: "{occasion}: {move}. {grade}. Winning chance {chance}%."
chance: "Winning chance before it: {chance}%"
chance_lost: "Winning chance {chance}% → {left}%"
played: PLAYED
worse: WORSE
better: BETTER
key_moment: "{occasion}. {name}: {move}"
no_moments: Nobody had a choice to make.
with_cards: Show it with cards
ideas:
  title: The coach’s ideas
  found: These ideas explain most of the points that players lose. They were found by grading hundreds of games between bots.
  used: Hints and the review name the idea behind a move. Press one to see it in a real position.
  here: IN THIS POSITION
  open: See this idea with cards.
swing:
  title: TURNING POINT
  up: What came next raised the winning chance from {before}% to {after}%.
  down: What came next lowered the winning chance from {before}% to {after}%.
only_move: There was no other move.
close_enough: It gives away next to nothing.
good_play: Good play makes this move {share}% of the time.
no_moves: "{name} made no move."
show: Show on the table
retry: Try again from here
retry_hint: Play on from this move against hard bots. All that you did not know then is drawn again, and nothing is counted.
moment: "{name}. {deed}. {effect}."
no_moment: Laid no tile and cast no vote.
mattered: WHAT MATTERED MOST
habits:
  title: "{name}, as an opponent would read them"
  games: From the last {count} finished games. Good play is counted on the very same occasions.
  too_few: "Habits show after {least} finished games. {name} has {count} so far."
  no_occasions: No kind of decision has come up often enough yet.
  bot: A bot has no habits to mend. Choose a human player.
  line: "{habit} {share}% of the time; good play, {good}%."
  occasions: "{count} occasions"
  good: Good play
hint:
  title: What good play would do
  thinking: Thinking…
  share: "{share}% of the time"
  chance: Your winning chance is about {chance}%.
practice:
  sign: PRACTICE
  title: Your second try
  first: IN THE GAME
  second: THIS TIME
  chance: Winning chance {chance}%
  same: That is the same move as in the game.
  level: That is as good as the move in the game.
  better: {one: "Better than in the game, by 1 point.", other: "Better than in the game, by {count} points."}
  worse: {one: "Worse than in the game, by 1 point.", other: "Worse than in the game, by {count} points."}
  rules: This is practice. All that you did not know has been drawn again, and the result earns no point.
  unreadable: The record’s first_try is not a move that could be made here, so there is nothing to compare with.
  play_on: Play on
  no_point: "PRACTICE: NO POINT IS EARNED"
