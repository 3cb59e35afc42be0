face:
  honest: 正規クルー
  infiltrator: 裏切り者
card:
  middle: "{owner}の中央のカード"
  side: "{owner}の{neighbour}側のカード"
claim:
  forced: 正規クルーは、見たとおりのタイルを置く決まりです。
  convicts: "ここで「{other}」を置くと正体が全員にばれますが、「{best}」ならばれません。"
  exposes: "「{other}」を置くと本当の顔ぶれが最有力になりますが、「{best}」なら疑いはよそに向いたままです。"
  promotes: "「{other}」より「{best}」を置くほうが、機長選びで裏切り者が有利になります。"
  misleads: "「{other}」より「{best}」を置くほうが、見当違いの推理が残り、隠れみのになります。"
  mixes: "「{best}」でも「{other}」でも手がかりはほぼ同じなので、使い分けると読まれにくくなります。"
  hides: "「{other}」より「{best}」を置くほうが、裏切り者の顔ぶれを見抜かれにくくなります。"
  clashes: "「{other}」は{owner}のカードにあるタイルと矛盾するので、ウソをついた数人の中に入ってしまいます。「{best}」なら避けられます。"
look:
  fresh: "{card}にはまだタイルがなく、いちばん多くのことがわかります。"
  check: "{card}を見れば、すでにあるタイルの真偽も確かめられます。"
  cover: "正規クルーなら{card}を選ぶ場面なので、同じようにすれば怪しまれません。"
  harmless: "{card}なら、選び方も自然で、相手に与える手がかりも少なくて済みます。"
  decider: "{owner}の2枚はタイルが割れているので、残る1枚で正体が決まります。{card}を見ましょう。"
  pair: "{owner}の2枚には同じタイルがあるので、残る1枚を見てもあまり得るものがありません。{card}を見て、タイルを確かめましょう。"
  witness: "{card}のタイルは疑わしい{looker}が置いたものなので、確かめれば2人を同時に調べられます。"
vote:
  proven_punch: "タイルから{holder}は裏切り者と確定しているので、通してはいけません。"
  proven_protect: "タイルから{holder}は正規クルーと確定しているので、安心して機長を任せられます。"
  close_protect: "きわどいところですが、{holder}を防御するほうが機長選びは少し安全です。"
  close_punch: "きわどいところですが、{holder}を攻撃するほうが機長選びは少し安全です。"
  protect: "{holder}を落とすと、もっと疑わしい{rival}に枠が回ります。"
  punch: "{holder}は、代わりに通る{rival}よりも裏切り者の疑いが濃い人です。"
  yourself: "自分が正規クルーなのは確かですが、{holder}はそうとは限りません。攻撃すれば自分の枠を残せます。"
plot:
  swing_protect: "この1票で{holder}を通せれば、裏切り者が機長の座に近づきます。"
  swing_punch: "この1票で{holder}を落とせれば、裏切り者が通る枠を残せます。"
  blend_protect: "正規クルーなら{holder}を防御する場面なので、攻撃すると怪しまれます。"
  blend_punch: "正規クルーなら{holder}を攻撃する場面なので、防御すると怪しまれます。"
  muddle_protect: "{holder}を防御しておくと、誰が仲間なのか読まれにくくなります。"
  muddle_punch: "{holder}を攻撃しておくと、誰が仲間なのか読まれにくくなります。"
  let_go: "正規クルーなら{holder}を攻撃する場面なので、かばうと仲間だと見抜かれます。"
  idle_protect: "この1票で結果が変わる見込みは小さいので、{holder}を防御して立場を隠しましょう。"
  idle_punch: "この1票で結果が変わる見込みは小さいので、{holder}を攻撃して立場を隠しましょう。"
ask:
  reveals: "{looker}に{target}のカードを見てもらうと、裏切り者をいちばん絞り込めます。"
  settled: "{played}の正体は{target}よりはっきりしているので、{looker}に{target}のカードを見てもらうほうが役立ちます。"
  unreliable: "タイルの価値は置く人しだいです。{played}より信頼できる{looker}に、{target}のカードを見てもらいましょう。"
admit:
  certain: "タイルから{best}は正規クルーと確定しているので、安心して入室させられます。"
  proven: "タイルから{played}は裏切り者と確定していますが、{best}には正規クルーの可能性があります。"
  safer: "入室は1回間違えれば負けです。{best}より{played}のほうが、疑わしい材料が多くあります。"
  safest: "入室は1回間違えれば負けです。外にいる人の中で、{best}より疑いの薄い人はいません。"
  keeps_looks: "入室した人は、見ることも見られることもできません。{best}を先に入れれば、役に立つカード確認をあとに残せます。"
