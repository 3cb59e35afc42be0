# What the bots say, by character, side and topic. A topic's lines are numbered from 1, and none is said twice in a game.
# {card} is the card that the topic is about. Lines are chosen from public facts, so a boast about a hidden card means nothing.
title: Table talk
said: "{name}: “{line}”"
any_car: a car
any_key: a key
gruff:
  negotiator:
    greeting:
      1: "Police. Let's get this over with."
      2: "I've talked down worse than you."
    pitch:
      1: "Take it or leave it."
      2: "That's the best you'll get tonight."
      3: "Two cards. Don't keep me waiting."
      4: "You asked, I delivered. Open up."
      5: "Go on. They don't bite."
      6: "I had to call in favours for these."
      7: "Think all you like. I'm on overtime."
      8: "Would I lie to you? Don't answer that."
    make_amends:
      1: "Forget the last one. This one's straight."
      2: "You think I'd try that twice in a row?"
      3: "Call this an apology."
    last_card:
      1: "Last one. My pockets are empty."
      2: "One card left. Your call."
      3: "Bottom of the barrel. Want it?"
    tempt:
      1: "You want {card}? Pick one and see."
      2: "Could be {card}. Could be trouble."
      3: "One card short, eh? Don't get greedy."
    refused:
      1: "Suit yourself. The clock's on my side."
      2: "Lost your nerve?"
      3: "You won't get far like that."
      4: "You'll never know what you missed."
    lie_caught:
      1: "So I lied. File a complaint."
      2: "Worth a try."
      3: "Must have slipped into the wrong slot."
    trap_opened:
      1: "Got you. Move in, team."
      2: "Oldest trick in the book."
      3: "Much obliged. My turn now."
    looted:
      1: "Fine. Keep {card}. For now."
      2: "Enjoy {card} while it lasts."
      3: "There goes {card}. More paperwork."
    fed:
      1: "Eat. You're no use to me hungry."
      2: "Get that down you and cool off."
    taken_back:
      1: "I'll have {card} back, thanks."
      2: "Should have kept an eye on {card}."
    closing_in:
      1: "I can hear you breathing."
      2: "Running out of rooms, aren't you?"
    search_missed:
      1: "Not there. Cross it off."
      2: "I've got all night."
      3: "Every miss narrows it down."
    outburst:
      1: "Easy! Nobody do anything stupid."
      2: "All right, all right. Have your look."
    new_turn:
      1: "More coffee. We go again."
      2: "Nobody goes in. We keep talking."
    won:
      1: "It's over. Hands where I can see them."
      2: "Case closed. I'm going to bed."
    lost:
      1: "I'm too old for this."
      2: "Run, then. I'll find you."
  criminal:
    greeting:
      1: "Money and a car. Now!"
      2: "Nobody comes near this hotel. Got it?"
    demand:
      1: "This had better be {card}."
      2: "Listen up. I want {card}."
      3: "No deal without {card}."
      4: "Quit stalling. Where's {card}?"
      5: "Get me {card}, and no tricks."
      6: "How hard is it to find {card}?"
    one_short:
      1: "Just {card} and I'm gone."
      2: "Hand over {card} and we're done."
      3: "I can smell the open road."
    wary:
      1: "What are you up to this time?"
      2: "I don't like the look of this."
      3: "You're smiling. Why are you smiling?"
      4: "Come in and get me, if you dare."
    refused:
      1: "Do I look stupid? Take it away."
      2: "That stinks of a trap."
      3: "No. Try again."
      4: "I'm not touching that."
    lie_caught:
      1: "You lied to me!"
      2: "Lie to me again. I dare you."
      3: "So much for the word of the police."
    trap_opened:
      1: "Blast it. You meant that one."
      2: "Who tells the truth about a trap?!"
      3: "Fine. Do your worst."
    looted:
      1: "That's {card}. Keep it coming."
      2: "About time I saw {card}."
      3: "See? That wasn't so hard."
    spare:
      1: "What use is {card} to me now?"
    fed:
      1: "It's cold. But I'll eat it."
      2: "A snack won't get me out of here."
    taken_back:
      1: "Hey! Give me back {card}!"
      2: "Who's the thief here, you or me?"
    closing_in:
      1: "Back off! I mean it!"
      2: "That proves nothing."
    search_missed:
      1: "Ha! Not even close."
      2: "Keep looking, genius."
      3: "Nobody home."
    outburst:
      1: "Enough! Show me your hand!"
      2: "That's it! Cards on the table!"
    removed:
      1: "Say goodbye to {card}."
      2: "I'm confiscating {card}."
    new_turn:
      1: "Still out there? Then pay up."
      2: "My patience is running out."
    won:
      1: "So long, suckers!"
      2: "Don't bother following me."
    lost:
      1: "Get your hands off me!"
      2: "This isn't over!"
smooth:
  negotiator:
    greeting:
      1: "Good evening. Shall we do business?"
      2: "Think of me as your only friend."
    pitch:
      1: "Picked these out just for you."
      2: "An offer this good won't last."
      3: "Why not treat yourself to both?"
      4: "With the compliments of the police."
      5: "You have such good instincts. Use them."
      6: "Everything is just as labelled. Naturally."
      7: "I'd take the sideways one, myself."
      8: "No pressure. Well, a little."
    make_amends:
      1: "Let me make it up to you."
      2: "A fresh start. What do you say?"
      3: "I'm a reformed character, I promise."
    last_card:
      1: "I saved the best for last."
      2: "The last one in stock."
      3: "And one for the road?"
    tempt:
      1: "Might I interest you in {card}?"
      2: "Imagine if one of these were {card}."
      3: "So close. It'd be a shame to stop now."
    refused:
      1: "A pity. That was a good one."
      2: "Take your time. I love a long evening."
      3: "You wound me."
      4: "A discerning customer, I see."
    lie_caught:
      1: "A clerical error. Do forgive me."
      2: "Lie is such an ugly word."
      3: "Now how did that get there?"
    trap_opened:
      1: "An excellent choice. For me."
      2: "No refunds, I'm afraid."
      3: "How kind of you to let us in."
    looted:
      1: "Consider {card} a loan."
      2: "I do hope you like {card}."
      3: "There. Aren't we getting along?"
    fed:
      1: "From the best kitchen in town."
      2: "Everything looks better after supper."
    taken_back:
      1: "We've had to recall {card}."
      2: "You weren't using {card}, were you?"
    closing_in:
      1: "Lovely view from up there, is it?"
      2: "I feel we're growing closer."
    search_missed:
      1: "Just admiring the building."
      2: "Good to know where you aren't."
      3: "Playing hard to get, I see."
    outburst:
      1: "Now, now. No need to shout."
      2: "Was it something I said?"
    new_turn:
      1: "Such good company. Another round?"
      2: "Why break a door when we can chat?"
    won:
      1: "A pleasure doing business with you."
      2: "Your car is here. It has a siren."
    lost:
      1: "Well played. I almost mean it."
      2: "I seem to have oversold it."
  criminal:
    greeting:
      1: "Room service? Money and a car, please."
      2: "A fine night for a getaway."
    demand:
      1: "I do hope that's {card}."
      2: "I believe I ordered {card}."
      3: "Be a dear and send up {card}."
      4: "My price is {card}. Quite modest."
      5: "Throw in {card} and we'll talk."
      6: "Slow service. Any sign of {card}?"
    one_short:
      1: "Only {card}, and I'll check out."
      2: "My bags are packed. Now, {card}?"
      3: "I shall miss our little chats."
    wary:
      1: "What a charming little puzzle."
      2: "Your eyebrow twitched just then."
      3: "Let me guess. Another surprise?"
      4: "Do drop in, if you know the room."
    refused:
      1: "Tempting, but no."
      2: "Send it back to the kitchen."
      3: "I never accept gifts from strangers."
      4: "A little too eager, officer."
    lie_caught:
      1: "And they call me the crook."
      2: "A fib! How disappointing."
      3: "You'd do well in my line of work."
    trap_opened:
      1: "Honesty. How devious."
      2: "Curiosity, my one weakness."
      3: "I meant to do that, of course."
    looted:
      1: "Ah, {card}. You shouldn't have."
      2: "I'll take good care of {card}."
      3: "Another piece for the collection."
    spare:
      1: "Sweet, but I've no use for {card}."
    fed:
      1: "What, no wine list?"
      2: "My compliments to the chef."
    taken_back:
      1: "I was fond of {card}, you know."
      2: "Robbed by the police. How novel."
    closing_in:
      1: "Do you mind? I'm not dressed."
      2: "Is it getting warm in here?"
    search_missed:
      1: "Cold. Positively freezing."
      2: "Do give my regards to the furniture."
      3: "A lovely spot. I nearly chose it."
    outburst:
      1: "Even my manners have limits."
      2: "The game is up. Your hand, please."
    removed:
      1: "We won't be needing {card}."
      2: "I never cared for {card}."
    new_turn:
      1: "An encore? If you insist."
      2: "I'll extend my stay, then."
    won:
      1: "Do send the bill to the station."
      2: "I'll write from somewhere sunny."
    lost:
      1: "Mind the cuffs. This is silk."
      2: "Bravo. I'll be out by spring."
nervous:
  negotiator:
    greeting:
      1: "Hello? Is this thing on?"
      2: "It's my first day. Please be nice."
    pitch:
      1: "The manual says to offer you these."
      2: "I think I put them the right way round."
      3: "Please take one. The chief is watching."
      4: "Nothing odd about these! Nothing at all!"
      5: "My hands always shake like this."
      6: "Um, is this the sort of thing you meant?"
      7: "I'm not looking at either card. See?"
      8: "Deep breath. Two cards. There."
    make_amends:
      1: "Sorry about before. Really sorry."
      2: "I checked twice this time."
      3: "You're not still angry, are you?"
    last_card:
      1: "This is all I've got left. Sorry."
      2: "Oh, there's one stuck in the folder."
      3: "Last one. No need to open it. Or do."
    tempt:
      1: "Please don't let it be {card}. Oops."
      2: "Who said anything about {card}?"
      3: "You only need one more? Oh dear."
    refused:
      1: "Oh. Did I say it wrong?"
      2: "That worked in training."
      3: "No? That's fine. That's totally fine."
      4: "Is that good? Chief, is that good?"
    lie_caught:
      1: "They told me to do it!"
      2: "I'm a terrible liar, aren't I?"
      3: "Ah. You noticed."
    trap_opened:
      1: "It worked? It worked!"
      2: "Sorry! It's my job!"
      3: "Wait, I know this page of the manual."
    looted:
      1: "I signed for {card}, you know."
      2: "Was I meant to hand over {card}?"
      3: "Please bring it back afterwards."
    fed:
      1: "That was my lunch, actually."
      2: "I hope you're not allergic."
    taken_back:
      1: "We got {card} back! We did it!"
      2: "Excuse me, just borrowing {card}."
    closing_in:
      1: "Chief! I think we're close!"
      2: "I'm actually doing it!"
    search_missed:
      1: "Oh. Wrong window. Sorry!"
      2: "Was I holding the map upside down?"
      3: "Not there. I'll write that down."
    outburst:
      1: "Eek! Here, look at all of them!"
      2: "This wasn't in the manual!"
    new_turn:
      1: "Can we start again from the top?"
      2: "Let's not raid. Raids are loud."
    won:
      1: "We won? I need to sit down."
      2: "You're under arrest! I said it!"
    lost:
      1: "It's traffic duty for me, then."
      2: "How do I put this in the report?"
  criminal:
    greeting:
      1: "S-stay back! I've never done this before!"
      2: "I have demands! I wrote them down."
    demand:
      1: "Could I have {card}? I mean, now!"
      2: "Please be {card}, please, please."
      3: "My list says {card} next."
      4: "Is {card} too much to ask?"
      5: "I'm not leaving without {card}. I can't."
      6: "You didn't forget {card}, did you?"
    one_short:
      1: "Just {card}? This might actually work."
      2: "Only {card} to go. Don't mess up."
      3: "Nearly there. I feel sick."
    wary:
      1: "Why is it so quiet out there?"
      2: "It's a trap. Or it isn't. Oh no."
      3: "I should have stayed in bed."
      4: "Can I phone someone first?"
    refused:
      1: "No, no, no. Too risky."
      2: "I think I heard it ticking."
      3: "I can't look. Take it away."
      4: "Maybe next time. Sorry."
    lie_caught:
      1: "You lied? But you're the police!"
      2: "I trusted you!"
      3: "Now I don't know what to believe."
    trap_opened:
      1: "It even said TRAP. Why did I open it?"
      2: "Can I put that back?"
      3: "I overthought it, didn't I?"
    looted:
      1: "Is that really {card}? For me?"
      2: "I got {card}! Thank you! I mean, good."
      3: "Oh, thank goodness."
    spare:
      1: "What do I do with {card} now?"
    fed:
      1: "I do eat when I'm stressed."
      2: "Oh, that's kind. I skipped dinner."
    taken_back:
      1: "Where's {card}? It was right here!"
      2: "I knew I forgot to lock something."
    closing_in:
      1: "There's nobody here! Go away!"
      2: "Don't sneeze. Don't sneeze."
    search_missed:
      1: "Phew. I mean, ha!"
      2: "My heart can't take much more."
      3: "Can I breathe now?"
    outburst:
      1: "I can't take it! Show me everything!"
      2: "Stop lying to me! Just stop!"
    removed:
      1: "Take {card} away. It scares me."
      2: "I'm throwing out {card}. Sorry."
    new_turn:
      1: "We have to do all that again?"
      2: "At least nobody kicked the door in."
    won:
      1: "I got away with it? Me?"
      2: "Bye! Sorry for the trouble!"
    lost:
      1: "Honestly, it's a relief."
      2: "Please don't tell my family."
