coach: YOUR COACH
learner: Rookie
next: Got it
not_that: "In a real game that would be your call. For this lesson: {task}"
done: Lesson complete
ready: That is the whole game. How to play is always behind the book button, or F1.
play: Set up a real game
