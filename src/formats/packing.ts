import { deflateSync, gzipSync, Inflate, strToU8 } from 'fflate';
import { LIMITS } from '../engine/scenario/limits';
import { attempt } from '../engine/state/attempt';
import { FileError } from './file-error';
import { inflate } from './inflate';
import { checkSize } from './limits';
import phrases from './link-phrases.txt?raw';

/** What most links repeat, known to both ends so that it need not be sent. Changing it would break every link. */
const COMMON =
  'log.roll{{purpose}}: {{dice}}log.die{{face}} ({{meaning}})meaning.piece.terrain.die- lost retreat attack from to' +
  ' with one may be the {{count}} die._one":"{{unit}} at {{hex}} _other":"{{target}} at {{to}}.","{{side}} ' +
  '{"format":"hexfield-combat","version":1,"scenario":{"format":"hexfield-scenario","version":1,"ruleset":"",' +
  '"title":"","subtitle":"","map":{"columns":13,"rows":9,"missing":["M2","M4","M6","M8"],"terrain":{"forest":["",' +
  '"hill":["river":["sides":[{"id":"","name":"","edge":"south","colour":"#"edge":"north","pieces":[]},"players":["",""],' +
  '"messages":{"board":{"turn":{"number":1,"side":0},"pieces":[{"id":0,"side":0,"type":"light-infantry",' +
  '"name":null,"strength":4,"hex":-1,"zone":null,"carrier":null,"facing":null,"markers":[],"props":{}},{"id":' +
  '"hexes":{},"zones":{"deck":[{"back":"","face":null,"owner":-1,"seenBy":"none"},"seenBy":"owner"},"seenBy":"all"}],' +
  '"tracks":{"outcome":null},"events":[{"kind":"combat","side":0,"from":,"to":{"kind":"mark","piece":,"marker":"",' +
  '"on":true},"on":false},{"kind":"card","was":"card":"drawn":true"table":{"title":{"key":"table."},"columns":["' +
  '"rows":[[""row":0,"column":-1}},{"kind":"strike","style":"blow",{"kind":"roll","die":"","meanings":["miss","hit",' +
  '"purpose":{"key":"roll."faces":[{"kind":"strength","piece":,"strength":,"was":{"kind":"leave",{"kind":"track",' +
  '"track":"value":{"kind":"move","pieces":["path":["manner":"retreat"},{"kind":"combatEnd"}]}"target":{"piece":' +
  '"to":{"hex":"count":1}},"rule":"","pieces":[],"hexes":[]},{"kind":"cue","text":{"key":"","values":{"unit":{"piece":' +
  '},"hex":{"hex":';

/** The same holds for the games' commonest events and words, which only links with the mark use. */
const DICTIONARY = strToU8(phrases.replaceAll(/[\r\n]/g, '') + COMMON);

/** Begins a link that has a checksum. Those of version 0.1.0 have neither. */
const MARK = '2.';
const SUM_BYTES = 4;

/** CRC-32, which fflate gives only at the end of a gzip stream. */
function checksum(bytes: Uint8Array): Uint8Array {
  return gzipSync(bytes, { level: 0 }).subarray(-8, -4);
}

export function damagedLink(): FileError {
  return new FileError('This link is cut short or damaged. Ask for it again, and copy all of it.');
}

/** Text, compressed into characters that are safe in an address. */
export function pack(text: string): string {
  const bytes = deflateSync(strToU8(text), { level: 9, dictionary: DICTIONARY });
  const base64 = btoa(Array.from([...checksum(bytes), ...bytes], (byte) => String.fromCharCode(byte)).join(''));
  return MARK + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Throws a `FileError`. Line breaks and closing punctuation, as mail and chat leave them, do no harm. */
export function unpack(packed: string): Uint8Array {
  const bare = packed.replaceAll(/\s|[.,;:!)>"']+$/g, '');
  const marked = bare.startsWith(MARK);
  const base64 = bare
    .slice(marked ? MARK.length : 0)
    .replaceAll('-', '+')
    .replaceAll('_', '/');
  const whole = attempt(() => {
    const all = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const bytes = all.subarray(marked ? SUM_BYTES : 0);
    if (marked && checksum(bytes).some((byte, at) => byte !== all[at])) return undefined;
    const dictionary = marked ? DICTIONARY : strToU8(COMMON);
    return inflate((take) => new Inflate({ dictionary }, take), bytes, LIMITS.fileBytes);
  });
  if (!whole) throw damagedLink();
  checkSize(whole.length);
  return whole;
}
