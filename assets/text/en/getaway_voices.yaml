# The rivals' own quips, laid out as in getaway_banter.yaml. Once these run out, a rival borrows a character's.
bruno:
  negotiator:
    greeting:
      1: "I am CALM. Let's talk."
    pitch:
      1: "There. Two cards. Happy?"
      2: "I counted to ten. Take your pick."
      3: "My doctor says not to shout."
    refused:
      1: "After all my trouble?!"
    lie_caught:
      1: "Who are you calling a liar?!"
    won:
      1: "HA! Who's shouting now? Me!"
    lost:
      1: "Somebody get me a door to kick."
  criminal:
    greeting:
      1: "Nobody make me angry."
    wary:
      1: "Don't push me. I mean it."
      2: "I can feel my ear twitching."
    lie_caught:
      1: "That's ONE. Don't make it two."
    outburst:
      1: "THAT DOES IT!"
    won:
      1: "Out of my way! BEEP BEEP!"
    lost:
      1: "I was THIS close! THIS close!"
amos:
  negotiator:
    greeting:
      1: "Let us both try to be good."
    refused:
      1: "I forgive you, friend."
    lie_caught:
      1: "Oh dear. I shall make it up to you."
    trap_opened:
      1: "This hurts me more than you."
    won:
      1: "I shall visit you every Sunday."
    lost:
      1: "It is no more than I deserve."
  criminal:
    greeting:
      1: "I am so sorry about all this."
    wary:
      1: "Is it wicked to doubt you?"
      2: "Lead me not into temptation."
    lie_caught:
      1: "We all stumble, officer."
    outburst:
      1: "Forgive me for what I do next!"
    won:
      1: "I shall send the car back. Some day."
    lost:
      1: "At last. I confess it all."
pip:
  negotiator:
    greeting:
      1: "Hi! It's my first siege! Yours too?"
    refused:
      1: "Oh! Was it something I said?"
    lie_caught:
      1: "Whoops! They taught us that one!"
    trap_opened:
      1: "It worked! Did everyone see?"
    won:
      1: "Wait till I tell my mum!"
    lost:
      1: "Bye! Lovely chatting to you!"
  criminal:
    greeting:
      1: "Hello! You sound really nice!"
    wary:
      1: "Ooh, which one? Any tips?"
      2: "You're very quiet. Do say something!"
    lie_caught:
      1: "That must be a mix-up, right?"
    outburst:
      1: "I'm quite cross now, actually!"
    won:
      1: "Now, which pedal is which?"
    lost:
      1: "Do I get a phone call? A long one?"
greta:
  negotiator:
    greeting:
      1: "Nine o'clock precisely. We begin."
    pitch:
      1: "Tick. Your offer, on schedule."
      2: "Tock. All in its proper place."
      3: "As per procedure."
    refused:
      1: "Noted. Next item."
    lie_caught:
      1: "It was that card's turn."
    won:
      1: "Finished with a minute to spare."
    lost:
      1: "This was not on the timetable."
  criminal:
    greeting:
      1: "I leave at ten. Do be punctual."
    wary:
      1: "One thing after another."
      2: "Left, right. Tick, tock."
    lie_caught:
      1: "That is most irregular."
    outburst:
      1: "Your time is UP."
    won:
      1: "Departing on time."
    lost:
      1: "How long? To the minute, please."
dolly:
  negotiator:
    greeting:
      1: "Place your bets, sugar."
    pitch:
      1: "Feeling lucky, sugar?"
      2: "Red or black, darling?"
      3: "The house deals."
    refused:
      1: "Can't win if you don't play."
    lie_caught:
      1: "A girl has sleeves for a reason."
    won:
      1: "The house always wins."
    lost:
      1: "Oh, but that's a lovely car."
  criminal:
    greeting:
      1: "Deal me in. I feel a streak coming."
    wary:
      1: "Never leave a hot table."
      2: "Come on, lucky slot."
    lie_caught:
      1: "A crooked dealer! How thrilling."
    outburst:
      1: "Cards on the table, NOW!"
    won:
      1: "Jackpot! Keep the change."
    lost:
      1: "Double or nothing?"
vera:
  negotiator:
    greeting:
      1: "What a pleasure this isn't."
    refused:
      1: "Just as I didn't expect."
    lie_caught:
      1: "I never said that. Or I did."
    trap_opened:
      1: "How dreadful. I'm not smiling."
    won:
      1: "I take no joy in this. None."
    lost:
      1: "Exactly as I planned."
  criminal:
    greeting:
      1: "Whatever you want, the answer is no."
    wary:
      1: "Go on, tell me what to do."
      2: "No advice? Nothing to ignore?"
    lie_caught:
      1: "At last, someone I understand."
    outburst:
      1: "I am NOT angry!"
    won:
      1: "I shall miss you. Not."
    lost:
      1: "I wanted to be caught."
iris:
  negotiator:
    greeting:
      1: "We haven't met, but I know you well."
    pitch:
      1: "Do what you always do."
      2: "I laid these just for you."
      3: "Page four says that you hesitate here."
    refused:
      1: "Interesting. I'll write that down."
    lie_caught:
      1: "That was a controlled experiment."
    won:
      1: "A textbook case."
    lost:
      1: "I shall need a new notebook."
  criminal:
    greeting:
      1: "I've read your file. Twice."
    wary:
      1: "People so rarely change."
      2: "Let me check my notes."
    lie_caught:
      1: "Yes, that fits your profile."
    outburst:
      1: "I need to see the raw data!"
    won:
      1: "You'll be chapter three."
    lost:
      1: "You've changed. How annoying."
frost:
  negotiator:
    greeting:
      1: "Begin."
    pitch:
      1: "Two cards."
      2: "Choose."
      3: "Your move."
      4: "Or don't."
    refused:
      1: "Very well."
    lie_caught:
      1: "Sometimes."
    won:
      1: "It is over."
    lost:
      1: "Well played."
  criminal:
    greeting:
      1: "You know my terms."
    wary:
      1: "Hm."
      2: "Talk, if it helps you."
    lie_caught:
      1: "Naturally."
    outburst:
      1: "Show me."
    won:
      1: "Good night."
    lost:
      1: "So be it."
