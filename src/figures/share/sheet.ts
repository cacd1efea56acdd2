// Unlike a <style>, an adopted sheet is allowed under a strict content security policy.
export function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}
