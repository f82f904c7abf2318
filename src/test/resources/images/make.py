"""Writes the fixtures of ImageDecoderTest with Pillow, an encoder that the product does not use."""
import numpy as np
from PIL import Image

rows, columns = np.mgrid[:16, :24]
levels = (10 + 9 * rows + 4 * columns).astype("u1")
grey = Image.fromarray(levels)
deep = Image.fromarray(levels.astype("u2") * 257)
colour = Image.fromarray(np.dstack([levels, 255 - levels, levels // 2]))
order = np.random.default_rng(1).permutation(256)
shuffled = Image.fromarray(np.argsort(order).astype("u1")[levels])
shuffled.putpalette(np.repeat(order, 3).astype("u1").tobytes())
clear = grey.convert("RGBA")
clear.putalpha(128)

for extension in "pgm png gif bmp tif".split():
    grey.save(f"grey.{extension}")
for extension in "pgm png tif".split():
    deep.save(f"grey-16.{extension}")
for extension in "png gif bmp tif".split():
    shuffled.save(f"grey-palette.{extension}", optimize=False)
for extension in "ppm png bmp tif webp".split():
    colour.save(f"colour.{extension}", lossless=True)
clear.save("grey-rgba.png")
clear.convert("LA").save("grey-alpha.png")
grey.save("grey-lzw.tif", compression="tiff_lzw")
grey.save("grey.webp", lossless=True)
grey.save("lossy.jpg", quality=98)
grey.save("lossy.webp", quality=98)
grey.convert("RGB").save("lossy-progressive.jpg", quality=98, progressive=True)
grey.convert("CMYK").save("lossy-cmyk.jpg", quality=98)
Image.fromarray(levels.astype("i4") * 257).save("grey-32.tif")
Image.fromarray(levels.astype("f4")).save("float.tif")

T = Image.Transpose
stored = [None, T.FLIP_LEFT_RIGHT, T.ROTATE_180, T.FLIP_TOP_BOTTOM, T.TRANSPOSE, T.ROTATE_90, T.TRANSVERSE, T.ROTATE_270]
for tag, turn in enumerate(stored, 1):
    exif = Image.Exif()
    exif[274] = tag
    turned = grey if turn is None else grey.transpose(turn)
    turned.save(f"turned-{tag}.jpg", quality=98, exif=exif)
    for extension in "png tif webp".split() if tag == 6 else []:
        turned.save(f"turned-{tag}.{extension}", lossless=True, exif=exif)
