title: Puzzles
solved: Solved
unsaved: "This result could not be saved: {cause}"
