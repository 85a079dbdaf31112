import type { Subscription } from '#api/push.ts';

const en = {
  requested: ['{} wants to be your friend', 'Tap to answer.'],
  accepted: ['You and {} are now friends', 'How about a challenge?'],
  invited: ['{} challenges you!', 'You have 24 hours to play.'],
  played: ['{} has played. Your turn!', 'Play before the challenge runs out.'],
  won: ['You beat {}!', 'Tap to see both scores.'],
  lost: ['{} won your challenge', 'Tap to see both scores.'],
  draw: ['You and {} drew', 'Tap to see both scores.'],
  match: ['{} has joined your match!', 'Come back and get ready.'],
  event: ['New event: {}', 'Play as often as you like. Your best score counts.'],
  reminder: ['Time for a round?', 'A few minutes today will help it stick.'],
  streak: ['Keep your {}-day streak going', 'One game or a few cards today is enough.'],
  test: ['Notifications work', 'This is how Deckade will reach you.'],
} satisfies Record<string, Wording>;

type Wording = [title: string, body: string];
export type TextName = keyof typeof en;

/** `{}` in a title stands for a name or a number. */
export const TEXTS: Record<Subscription['language'], Record<TextName, Wording>> = {
  en,
  vi: {
    requested: ['{} muốn kết bạn với bạn', 'Chạm để trả lời.'],
    accepted: ['Bạn và {} đã là bạn bè', 'Thách đấu một ván nhé?'],
    invited: ['{} thách đấu bạn!', 'Bạn có 24 giờ để chơi.'],
    played: ['{} đã chơi xong. Đến lượt bạn!', 'Hãy chơi trước khi hết hạn.'],
    won: ['Bạn đã thắng {}!', 'Chạm để xem điểm của cả hai.'],
    lost: ['{} đã thắng trận thách đấu', 'Chạm để xem điểm của cả hai.'],
    draw: ['Bạn và {} hòa nhau', 'Chạm để xem điểm của cả hai.'],
    match: ['{} đã vào trận của bạn!', 'Quay lại và sẵn sàng nào.'],
    event: ['Sự kiện mới: {}', 'Chơi bao nhiêu lần cũng được. Điểm cao nhất sẽ được tính.'],
    reminder: ['Chơi một ván nhé?', 'Vài phút hôm nay sẽ giúp bạn nhớ lâu hơn.'],
    streak: ['Giữ chuỗi {} ngày của bạn', 'Hôm nay chỉ cần một ván hoặc vài thẻ.'],
    test: ['Thông báo đã hoạt động', 'Deckade sẽ báo cho bạn như thế này.'],
  },
  ja: {
    requested: ['{} からフレンド申請が届きました', 'タップして返事をしましょう。'],
    accepted: ['{} とフレンドになりました', 'チャレンジを送ってみませんか？'],
    invited: ['{} からチャレンジが届きました！', '24時間以内にプレイしましょう。'],
    played: ['{} がプレイしました。あなたの番です！', '期限が切れる前にプレイしましょう。'],
    won: ['{} に勝ちました！', 'タップしてスコアを見ましょう。'],
    lost: ['チャレンジは {} の勝ちです', 'タップしてスコアを見ましょう。'],
    draw: ['{} と引き分けました', 'タップしてスコアを見ましょう。'],
    match: ['{} が対戦に参加しました！', '戻って準備しましょう。'],
    event: ['新しいイベント：{}', '何度でも挑戦できます。ベストスコアが記録されます。'],
    reminder: ['1ゲームいかがですか？', '今日の数分が記憶の定着につながります。'],
    streak: ['{}日連続の記録を伸ばしましょう', '今日は1ゲームかカード数枚で十分です。'],
    test: ['通知は届いています', 'Deckade からのお知らせはこのように届きます。'],
  },
};
