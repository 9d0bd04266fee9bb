import type { ReminderCues } from '../lists/reminders.js';

const BAN = `(?:編集|変更|修正|書き換え)(?:は|を|する(?:こと|の)は)?(?:禁止|不可|厳禁|しない|しては(?:いけ|なら|だめ)|ない)`;
const CHANGE = `(?:変更|編集|修正|更新|追加)`;

export const reminders: Partial<ReminderCues> = {
  notToEdit: `¤[^。、§]{0,14}${BAN}`,
  programWritten: `¤ ?(?:は|[#—:：（(-]) ?[^。、§]{0,6}(?:自動生成|生成物)`,
  editBan: `(?:直接|手動で?|手で?)${BAN}`,
  unlessAllowed: `勝手に, 無断で`,
  byHand: `生成, 手動, 手で, 手編集, 直接`,
  whenChanged: `¤[^。、§]{0,10}${CHANGE}(?:した(?:ら|場合|とき|時|後|際)|する(?:場合|とき|際)|時|後)`,
  whenAdded: `(?<![・/や、])追加(?:し|する|時|後)`,
  followUp: `実行, 再生成, 同期, も(?:必ず)?更新, を更新`,
  writing: `生成, 更新, 同期`,
  inStep: `同期(?:させ|を保|を取), 同時に(?:更新|変更), 一致させ`,
  notToUse: `(?<!の ?)¤ ?(?:は|を|の)(?:使用禁止|使用しない|使わない)`,
  narrowed: `¤ ?[をの](?!使)`,
  inPassing: `¤ ?(?:を?参照|から|を実行)`,
};
