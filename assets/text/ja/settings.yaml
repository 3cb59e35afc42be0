language:
  title: 言語
  text: ゲーム中でも、F2キーでいつでも切り替えられます。
fullscreen:
  title: フルスクリーン
  text: F11、Alt+Enter、MacではCmd+Fでも切り替えられます。
large_text:
  title: 大きな文字
  text: テレビに映すときや、離れた席から読むときに便利です。
volume:
  title: 音量
  text: カードやチップの効果音です。音で秘密がばれることはありません。
music:
  title: BGM
  text: ゲームごとのテーマ曲です。全員が知っている状況だけに合わせて変わります。
ambience:
  title: 環境音
  text: ゲーム中に静かに流れ、秘密の操作のクリック音をまぎらわせます。
pace:
  title: 演出の速さ
  text: 演出は決定の操作で飛ばせます。「動きなし」は結果だけを表示します。
memory_aids:
  title: 記憶サポート
  text: 経過や公開済みのカードを表示します。記憶力で勝負するならオフにします。
notebook:
  title: 推理メモ
  text: チーム戦で、ありうる陣営の組み合わせと、主張の矛盾を表示します。
read_aloud:
  title: 読み上げ
  text: 公開の情報と選択中の項目を読み上げます。F3で切り替え、F4で画面全体を読みます。
paces:
  slow: ゆっくり
  normal: ふつう
  fast: はやい
  reduced: 動きなし
reduced_hint: カードを動かしたり回したりせず、結果をしばらく表示します。
percent: "{volume}%"
muted: 消音
"on": オン
"off": オフ
done: 完了
