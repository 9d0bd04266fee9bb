import type { Lexicon } from './lexicon.js';

/** Languages with no lexicon of their own. Only a few of their commonest words are known, which prevents false findings. */
export const others: Lexicon = {
  code: 'mul',
  letters: 'a-zß-öø-ɏḁ-ỹа-џґ',
  cues: { making: 'crear, criar, créer, creare, erstellen, implementar', andMore: '외, 등' },
  stance: {
    absenceAfter: '삭제, 제거, 폐기',
    unreadWord: `de, la, el, los, las, para, con, una, que, em, uma, são, le, les, des, pour, dans, di, il, che, der, das, und, mit,
      für, ist, het, een, och, się, jest, için, và, của, yang, untuk`,
    denial: [
      // Spanish, Portuguese, French, Italian
      'no (?:uses|usar|utili[cz]~|ejecut~|corras|existe|hay|está), nunca, en (?:vez|lugar) de',
      'não, em vez de, pas, jamais, aucune?, au lieu de, non, invece di',
      // German, Dutch, Polish, Ukrainian
      'nicht, nie(?:mals)?, kein~, (?:an)?statt, niet, nooit, geen, zamiast, немає, замість',
      // Turkish, Vietnamese, Indonesian
      'yok, yerine, kullanma~, không, đừng, jangan, tidak',
      // Japanese in other forms than its lexicon has, Korean, traditional Chinese
      'ない, ません, ではなく, 代わりに, は禁止, 禁止です, 廃止, 未設定, 未定義',
      '지 ?(?:마|말|않), 없, 금지, 대신, 아님, 아니',
      '沒有, 廢棄, 不執行, 無需',
    ].join(', '),
  },
};
