/** The file that a button offers. It is read in the page, as Firefox reports no download of a blob. */
export async function offeredBy(button) {
  const base64 = await button.evaluate(async (element) => {
    const offer = URL.createObjectURL;
    const file = await new Promise((resolve) => {
      URL.createObjectURL = (blob) => resolve(blob) ?? offer(blob);
      element.click();
    });
    URL.createObjectURL = offer;
    const reader = new FileReader();
    reader.readAsDataURL(file);
    await new Promise((resolve) => reader.addEventListener('load', resolve));
    return reader.result.split(',')[1];
  });
  return Buffer.from(base64, 'base64');
}
