colours:
  ink: "#16203A"
  cream: "#FBF1DA"
  paper: "#FFFBF0"
  sand: "#E9D6AE"
  umber: "#66563A"
  amber: "#FFB238"
  lamplight: "#FFDF94"
  brass: "#C97F1E"
  night: "#0D1530"
  navy: "#1B2A52"
  slate: "#30467A"
  mist: "#A9B9DC"
  brick: "#8A4534"
  green: "#1C7A5E"
  mint: "#6FCFA8"
  crimson: "#B5372C"
  blue: "#2F7FE0"
  teal: "#15777B"
  cabin: "#0B4750"
  aqua: "#8FD0C8"
  coral: "#F26B50"
  plum: "#38142E"
  deep_plum: "#240D24"
  mauve: "#7A3D60"
# Each player's colour, and the colour of text on it. Every pair has a contrast of at least 4.5:1.
crew:
  gold: ["#E8A317", "#16203A"]
  blue: ["#2A67C4", "#FFFBF0"]
  pink: ["#BE2D73", "#FFFBF0"]
  green: ["#2C7A30", "#FFFBF0"]
  violet: ["#7A4FC0", "#FFFBF0"]
  orange: ["#F07C33", "#16203A"]
  charcoal: ["#39414F", "#FFFBF0"]
  sky: ["#4FC3DE", "#16203A"]
# Each character is set in the first font of its face that has it. fonts/scripts.yaml lists the fonts for the rest.
faces:
  logo: [Lobster.otf, BIZUDPGothic-Bold.ttf]
  head: [LeagueSpartan-Bold.otf, BIZUDPGothic-Bold.ttf]
  bold: [Mplus1-Bold-Latin.otf, BIZUDPGothic-Bold.ttf]
  body: [Mplus1-Medium-Latin.otf, BIZUDPGothic-Regular.ttf]
