import type { Cues } from '../lists/cues.js';

export const cues: Partial<Cues> = {
  handling: `編集, 変更, 書き換え`,
  madeAfter: `[をにへがと]…(?:作成|作る|作り|新設|生成|出力|保存|書き出)`,
  local: `実行時, 任意, 管理外, コミットしない`,
  generated: `自動生成, 生成され, 生成物`,
  history: `(?:変更|更新|作業)(?:履歴|ログ), 経緯, 完了[・ :：]?20\\d\\d`,
  callable: `スキル, エージェント, コマンド`,
  folderAfter: `ディレクトリ, フォルダ, 配下`,
  versionWord: `バージョン`,
  orLater: `以上, 以降`,
  otherTime: `以前, 当時, だった`,
  andMore: `など, 等`,
  port: `ポート`,
};
