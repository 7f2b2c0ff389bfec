const DAY_MS = 86_400_000;
const DAY_ZERO = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
/** Excel counts a 29 February 1900 that never was, so earlier serial numbers are a day off. */
const PHANTOM_LEAP_DAY = 60;
const LAST_SERIAL = 2_957_003;
const EXCEL_DIGITS = 15;

/** The formats that a workbook uses without defining them (ECMA-376 part 1, 18.8.30), as far as they are dates. */
export function builtInFormat(id: number): string {
  const isDate = (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  if (isDate) return "yyyy-mm-dd";
  return (id >= 18 && id <= 21) || (id >= 45 && id <= 47) ? "hh:mm:ss" : "General";
}

/** How to write the numbers that have this format: dates as ISO, and with the zeros that a ZIP code format shows. */
export function numberWriter(format: string, dateSystem: 1900 | 1904): (value: number) => string {
  const code = format.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  if (/[dy]|mmm/i.test(code)) return (serial) => isoOf(serial, dateSystem).replace(" 00:00:00", "");
  if (/h|ss/i.test(code))
    return (serial) => (serial >= 0 && serial < 1 ? isoOf(serial, 1904).slice(-8) : plain(serial));
  if (!/^0[0 -]*0$/.test(code)) return plain;
  const digits = code.replace(/[ -]/g, "").length;
  return (value) => (Number.isInteger(value) && value >= 0 ? plain(value).padStart(digits, "0") : plain(value));
}

/** Without the binary noise past the digits that Excel shows. */
export function plain(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(EXCEL_DIGITS)));
}

function isoOf(serial: number, dateSystem: 1900 | 1904): string {
  if (Math.abs(serial) > LAST_SERIAL) return plain(serial);
  const days = dateSystem === 1900 && serial >= 1 && serial < PHANTOM_LEAP_DAY ? serial + 1 : serial;
  const wholeSeconds = Math.round((days * DAY_MS) / 1000) * 1000;
  return new Date(DAY_ZERO[dateSystem] + wholeSeconds).toISOString().slice(0, 19).replace("T", " ");
}
