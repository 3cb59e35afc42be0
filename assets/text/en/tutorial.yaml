coach: YOUR COACH
learner: Rookie
next: Got it
not_that: "In a real game that would be your call. For this lesson: {task}"
done: Lesson complete
ready: That is the whole game. How to play is always behind the book button, or F1.
play: Set up a real game
debrief: Every game ends in a debrief like this one. Step through it with all the secrets face up, jump from lie to lie, and close it when you have seen enough.
