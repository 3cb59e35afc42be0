# A position for each of the coach's ideas, in teaching order. After `moves`, `played` is a fault that the idea explains.
proof:
  seats: 5
  options: {arrows: [2, 3, 2], tie: protect}
  deal: [HHI, IHH, HII, HII, IHH]
  first: 2
  moves: >-
    claim honest, claim infiltrator, claim honest, claim honest, claim honest, claim honest, claim honest,
    claim infiltrator, claim infiltrator, claim honest, look right, claim infiltrator, vote punch, vote punch,
    vote punch, vote protect, look left, claim honest, vote protect, vote protect, vote protect, vote protect,
    look right, claim infiltrator, vote protect
  played: vote protect
  better: vote punch
rival:
  seats: 5
  options: {arrows: [2, 3, 2], tie: protect}
  deal: [HII, IHI, HHI, IHH, HHI]
  first: 1
  moves: >-
    claim honest, claim honest, claim honest, claim infiltrator, claim infiltrator, claim honest, claim honest,
    claim infiltrator, claim infiltrator, claim infiltrator, look left, claim honest, vote punch, vote punch,
    vote punch, vote punch, look middle, claim honest, vote protect, vote protect, vote protect, vote protect,
    look middle, claim honest, vote protect, vote protect, vote protect, vote protect, look right, claim honest,
    vote punch, vote punch, vote punch, vote punch, look left, claim honest, vote punch, vote punch
  played: vote punch
  better: vote protect
suspect:
  seats: 5
  options: {arrows: [2, 3, 2], tie: protect}
  deal: [HII, HHI, IHH, IIH, HIH]
  first: 5
  moves: >-
    claim infiltrator, claim infiltrator, claim infiltrator, claim infiltrator, claim honest, claim honest,
    claim honest, claim honest, claim infiltrator, claim honest, look middle, claim infiltrator, vote punch,
    vote punch, vote punch, vote punch, look middle, claim infiltrator, vote punch, vote punch, vote protect,
    vote punch, look middle, claim honest, vote protect, vote protect, vote protect, vote punch, look middle,
    claim infiltrator, vote punch, vote punch, vote punch, vote punch, look middle, claim honest
  played: vote protect
  better: vote punch
own_place:
  seats: 5
  options: {arrows: [2, 3, 2], tie: protect}
  deal: [HIH, IHI, HHI, HHI, IIH]
  first: 5
  moves: >-
    claim honest, claim honest, claim infiltrator, claim infiltrator, claim infiltrator, claim infiltrator,
    claim infiltrator, claim infiltrator, claim honest, claim honest, look middle, claim infiltrator, vote punch,
    vote punch, vote punch, vote punch, look middle, claim infiltrator, vote punch, vote punch, vote protect,
    vote punch, look left, claim infiltrator, vote punch, vote punch, vote punch, vote punch, look left, claim honest
  played: vote protect
  better: vote punch
decider:
  seats: 5
  options: {arrows: [2, 3, 2], tie: protect}
  deal: [HHI, IHI, HHI, IHI, IHH]
  first: 5
  moves: >-
    claim infiltrator, claim infiltrator, claim infiltrator, claim infiltrator, claim infiltrator, claim infiltrator,
    claim infiltrator, claim infiltrator, claim honest, claim honest, look right, claim honest, vote protect,
    vote protect, vote protect, vote protect, look left, claim honest, vote punch, vote protect, vote protect,
    vote protect, look middle, claim honest, vote punch, vote punch, vote punch, vote punch, look middle,
    claim honest, vote protect, vote protect, vote protect, vote punch
  played: look left
  better: look middle
pair:
  seats: 5
  options: {arrows: [2, 3, 2], tie: protect}
  deal: [HIH, IHI, HHI, HHI, IIH]
  first: 5
  moves: >-
    claim honest, claim honest, claim infiltrator, claim infiltrator, claim infiltrator, claim infiltrator,
    claim infiltrator, claim infiltrator, claim honest, claim honest, look middle, claim infiltrator, vote punch,
    vote punch, vote punch, vote punch, look middle, claim infiltrator, vote punch, vote punch, vote protect,
    vote punch, look left, claim infiltrator, vote punch, vote punch, vote punch, vote punch, look left, claim honest,
    vote protect, vote protect, vote punch, vote punch, ask 4 2
  played: look middle
  better: look right
witness:
  seats: 5
  options: {arrows: [2, 3, 2], tie: protect}
  deal: [HHI, IHH, HII, IHI, IHH]
  first: 2
  moves: >-
    claim honest, claim infiltrator, claim infiltrator, claim honest, claim infiltrator, claim honest,
    claim infiltrator, claim infiltrator, claim infiltrator, claim honest, look middle, claim infiltrator, vote punch,
    vote punch, vote punch, vote punch, look right, claim infiltrator, vote protect, vote punch, vote punch,
    vote punch, look middle, claim honest, vote protect, vote protect, vote protect, vote protect, look middle,
    claim honest, vote punch, vote protect, vote protect, vote protect
  played: look left
  better: look right
looker:
  seats: 6
  options: {arrows: [3, 4, 2], tie: protect}
  deal: [HHI, IHH, HHI, IHH, HII, IHI]
  first: 1
  moves: >-
    claim infiltrator, claim honest, claim honest, claim infiltrator, claim infiltrator, claim honest, claim honest,
    claim infiltrator, claim infiltrator, claim honest, claim honest, claim infiltrator, look middle, claim honest,
    vote protect, vote punch, vote protect, vote protect, vote protect, look middle, claim honest, vote protect,
    vote protect, vote protect, vote protect, vote protect, look middle, claim honest, vote protect, vote punch,
    vote punch, vote protect, vote protect, look middle, claim infiltrator, vote punch, vote punch, vote protect,
    vote punch, vote punch, look middle, claim honest, vote protect, vote protect, vote protect, vote protect,
    vote protect
  played: ask 1 5
  better: ask 3 1
open_question:
  seats: 5
  options: {arrows: [2, 3, 2], tie: protect}
  deal: [HII, IHH, IHH, IHH, IHI]
  first: 2
  moves: >-
    claim honest, claim honest, claim infiltrator, claim honest, claim infiltrator, claim infiltrator,
    claim infiltrator, claim infiltrator, claim honest, claim honest, look left, claim infiltrator, vote punch,
    vote punch, vote punch, vote punch, look middle, claim honest, vote protect, vote protect, vote protect,
    vote protect, look middle, claim honest, vote protect, vote protect, vote protect, vote protect, look left,
    claim infiltrator, vote punch, vote protect, vote protect, vote punch, look left, claim infiltrator, vote protect,
    vote punch, vote protect, vote protect, look left, claim infiltrator, vote protect, vote punch, vote protect,
    vote protect, vote punch, vote punch, vote punch, vote protect
  played: ask 3 1
  better: ask 3 5
safest:
  seats: 5
  options: {arrows: [2, 3, 2], tie: protect}
  deal: [HHI, IIH, HHI, HII, HHI]
  first: 4
  moves: >-
    claim honest, claim infiltrator, claim honest, claim infiltrator, claim honest, claim honest, claim honest,
    claim infiltrator, claim infiltrator, claim infiltrator, look left, claim honest, vote punch, vote punch,
    vote punch, vote protect, look middle, claim infiltrator, vote protect, vote punch, vote punch, vote punch,
    look middle, claim honest, vote punch, vote protect, vote protect, vote protect, look right, claim honest,
    vote punch, vote protect, vote punch, vote protect, look right, claim infiltrator, vote protect, vote protect,
    vote punch, vote protect, ask 2 4, look right, claim infiltrator, admit 3, ask 4 2, look middle, claim honest
  played: admit 2
  better: admit 5
clash:
  seats: 5
  options: {arrows: [2, 3, 2], tie: protect}
  deal: [HII, IHH, HII, IHH, HIH]
  first: 1
  moves: >-
    claim honest, claim honest, claim honest, claim infiltrator, claim infiltrator, claim honest, claim honest,
    claim honest, claim infiltrator, claim infiltrator, look right
  played: claim honest
  better: claim infiltrator
blend:
  seats: 5
  options: {arrows: [2, 3, 2], tie: protect}
  deal: [IIH, HIH, IHI, IHH, HHI]
  first: 2
  moves: >-
    claim infiltrator, claim infiltrator, claim honest, claim honest, claim infiltrator, claim infiltrator,
    claim infiltrator, claim honest, claim honest, claim honest, look middle, claim infiltrator, vote punch,
    vote protect, vote protect, vote punch, look left, claim infiltrator, vote punch, vote punch, vote protect,
    vote punch, look middle, claim infiltrator, vote punch, vote punch, vote punch
  played: vote punch
  better: vote protect
let_go:
  seats: 5
  options: {arrows: [2, 3, 2], tie: protect}
  deal: [HHI, IHH, HII, IHI, IHH]
  first: 2
  moves: >-
    claim honest, claim infiltrator, claim infiltrator, claim honest, claim infiltrator, claim honest,
    claim infiltrator, claim infiltrator, claim infiltrator, claim honest, look middle, claim infiltrator, vote punch,
    vote punch, vote punch, vote punch, look right, claim infiltrator
  played: vote protect
  better: vote punch
idle_vote:
  seats: 5
  options: {arrows: [2, 3, 2], tie: protect}
  deal: [IIH, HIH, IHI, IHH, HHI]
  first: 2
  moves: >-
    claim infiltrator, claim infiltrator, claim honest, claim honest, claim infiltrator, claim infiltrator,
    claim infiltrator, claim honest, claim honest, claim honest, look middle, claim infiltrator, vote punch,
    vote protect, vote protect, vote punch, look left, claim infiltrator, vote punch, vote punch, vote protect,
    vote punch, look middle, claim infiltrator, vote punch, vote punch, vote punch, vote punch, look right,
    claim infiltrator
  played: vote punch
  better: vote protect
