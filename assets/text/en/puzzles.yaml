title: Puzzles
solved: Solved
unsaved: "This result could not be saved: {cause}"
drill:
  title: Get it right
  about: Your own mistakes come back until you find a good move. So does one position for each of the coach’s ideas.
  reviewing: Looking through past games…
  waiting: {one: "1 position to get right", other: "{count} positions to get right"}
  all_done: Nothing is left to get right.
  previous_player: Previous player
  next_player: Next player
  idea: "The coach’s idea, as {role}"
  mistake: "{occasion}, against {others}"
  own: "Your own mistake, as {role}"
  played: "You played: {move}"
  task: Find a good move.
  task_again: You slipped here. Find a good move.
  right: That is a good move
  wrong: Not yet
  done: This position is done.
  comes_back: This position will come back.
  next: Next position
  leave: Back to the puzzles
