pitch_title: ひと言
reply_title: 返事
invitation: "{name}の\nセリフ候補"
button:
  both: "どちらも\n安全"
  safety: "セーフティー\nだけ安全"
  trap: "トラップ\nだけ安全"
  none: "どちらも\n危険"
label:
  both: どちらも安全
  safety: セーフティーだけ安全
  trap: トラップだけ安全
  none: どちらも危険
hint:
  ready: カードと一緒に伝えます。ウソでもかまいません。もう一度押すと取り消せます。
  pitch: 相手に伝えます。ウソでもかまいません。
  reply: 相手に伝えます。言ったとおりにする必要はありません。
claim:
  pitch:
    both: どちらも安全。ご自由にどうぞ。
    safety: 安全なのはセーフティーだけ。
    trap: 入れ替えた。安全なのはトラップだけ。
    none: どちらも危険。手を出さないで。
  gush:
    both: どちらも安全！ 本当！ 本当ですって！
    safety: セーフティーだけ安全！ 本当に本当！
    trap: トラップだけ安全！ 変ですけど本当！
    none: どちらも危険！ 本当！ 本当ですって！
noise:
  growl: グルル…。開けられるなら開けてみろ。
  hum: ふんふふーん、らららー…
reply:
  trust: 信じよう。
  doubt: ハッタリだ。
  scorn: それだけ？
"true": "本当でした。中身は{safety}と{trap}。"
"false": "ウソでした。中身は{safety}と{trap}。"
lie: "「{claim}」はウソ。中身は{safety}と{trap}でした。"
