// micromark reorders its last few events whenever a quote, a list or an underlined heading ends, and each time its
// EditMap copies every event before them. A text with thousands of these would take quadratic time. The parser is
// bundled, so no other program's copy of it is changed here.
import { EditMap } from 'micromark-util-edit-map';

const { consume } = EditMap.prototype;

/** Makes an EditMap leave the events before its first edit where they are. The result is the same. */
export function speedUpEditMap(): void {
  EditMap.prototype.consume = function (events) {
    const first = this.map.reduce((least, [index]) => Math.min(least, index), events.length);
    const tail = events.splice(first);
    for (const edit of this.map) edit[0] -= first;
    consume.call(this, tail);
    for (const event of tail) events.push(event);
  };
}
