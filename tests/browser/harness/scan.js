import { createRequire } from "node:module";

const readQrCode = createRequire(import.meta.url)("jsqr");

/**
 * What a camera would read in a picture.
 * @param {import("playwright-core").Locator} picture
 */
export async function scan(picture) {
  const side = 250;
  const pixels = await picture.evaluate(async (/** @type {HTMLImageElement} */ image, side) => {
    await image.decode();
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas?.drawImage(image, 0, 0, side, side);
    return canvas?.getImageData(0, 0, side, side).data.join() ?? "";
  }, side);
  return readQrCode(new Uint8ClampedArray(pixels.split(",").map(Number)), side, side)?.data;
}
