import iconv from 'iconv-lite';
import { isErrorValue, isMisdecoded } from './spoilt-text';

it.each([
  ['windows-1250', ['Łukasz', 'Michał', 'Paweł Nowak', 'Dąbrowski', 'Wałęsa', 'Żak']],
  ['windows-1251', ['Иван Петров', 'Яна']],
  ['windows-1253', ['Μαρία']],
  ['windows-874', ['สมชาย ใจดี', 'นก', 'ปู']],
  ['gbk', ['王小明', '李伟']],
  ['big5', ['陳美玲', '林大同']],
  ['shift_jis', ['田中太郎', 'さくら']],
  ['euc-kr', ['김민수']],
  ['macintosh', ['Søren', 'José']],
  ['utf-8', ['Søren', 'José', 'Åse', 'O’Brien', 'Łukasz', 'สมชาย']],
])('notices names in %s that were read as Windows-1252', (encoding, names) => {
  const misread = names.map((name) => iconv.decode(iconv.encode(name, encoding), 'windows-1252'));
  expect(misread.filter((name) => !isMisdecoded(name))).toEqual([]);
});

it('notices names that have lost letters', () => {
  const names = ['S\uFFFDren', '??', '???? ???', '?ukasz', 'Micha? Nowak', 'Wa?esa'];
  expect(names.filter((name) => !isMisdecoded(name))).toEqual([]);
});

it('takes real names as they are', () => {
  const names = [
    ...['Søren', 'Åse', 'Þór Ægisson', 'Guðþór', 'O’Brien', 'O´Brien', 'Mª José', 'Jääskeläinen'],
    ...['Ann Lee†', 'André†', 'Ann (?)', 'Ann Lee*', 'Ann Lee²', 'ÅØ', 'JOSÉ “PEPE”', 'Gal·la'],
    ...['Łukasz', 'Nguyễn Thị Hồng', 'Иван', 'สมชาย', '王小明', 'Šimon Žák'],
  ];
  expect(names.filter(isMisdecoded)).toEqual([]);
});

it('knows error values in any language', () => {
  const errors = [
    ...['#DIV/0!', '#N/A', '#REF!', '#NAME?', '#SPILL!', 'Err:502', 'Fejl:502', '####'],
    ...['#I/T', '#VÆRDI!', '#NAVN?', '#DIVISION/0!', '#NV', '#¡VALOR!', '#¿NOMBRE?', '#ЗНАЧ!'],
  ];
  expect(errors.filter((text) => !isErrorValue(text))).toEqual([]);
  expect(['#12', '#', '#A', '#A12', 'N/A', 'Errol', '#1 fan!'].filter(isErrorValue)).toEqual([]);
});
