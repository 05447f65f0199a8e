import { element } from "./elements.js";

/** Null if the browser has no canvas so large. @param {HTMLImageElement} image @returns {Promise<Blob | null>} */
export async function pngOf(image) {
  await image.decode();
  const canvas = element("canvas", { width: image.naturalWidth, height: image.naturalHeight });
  try {
    canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve) => canvas.toBlob(resolve));
  } catch {
    return null;
  }
}
