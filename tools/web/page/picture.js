import { element } from "./elements.js";

/** Null if the browser has no canvas so large. @param {string} src Of an SVG. @returns {Promise<Blob | null>} */
export async function pngOf(src) {
  // In WebKit, the picture that is shown gives the size at which it is shown.
  const image = element("img", { src });
  await image.decode();
  const canvas = element("canvas", { width: image.naturalWidth, height: image.naturalHeight });
  try {
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve) => canvas.toBlob(resolve));
  } catch {
    return null;
  }
}
