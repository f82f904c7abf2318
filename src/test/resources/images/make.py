"""Writes the fixtures of ImageDecoderTest with Pillow, an encoder that the product does not use."""
import bz2
import gzip

import numpy as np
from PIL import Image, ImageCms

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

# JPEG 2000, through OpenJPEG.
for extension in "jp2 j2k".split():
    grey.save(f"grey.{extension}")
    colour.save(f"colour.{extension}", mct=1)
deep.save("grey-16.jp2")
grey.save("grey-tiled.jp2", tile_size=(16, 8), num_resolutions=2)
grey.save("grey-offset.jp2", offset=(7, 5), tile_size=(64, 64))
clear.save("grey-rgba.jp2")
clear.convert("LA").save("grey-alpha.jp2")
Image.merge("YCbCr", (grey, *colour.split()[1:])).save("grey-sycc.jp2")
grey.save("lossy.jp2", irreversible=True)

colour.quantize(256, dither=Image.Dither.NONE).save("colour-palette.png")
colour.convert("CMYK").save("colour-cmyk.tif")
colour.transpose(T.ROTATE_90).save("colour-turned-6.png", exif=Image.open("turned-6.jpg").getexif())
open("colour.ppm.bz2", "wb").write(bz2.compress(open("colour.ppm", "rb").read()))
open("grey.png.gz", "wb").write(gzip.compress(open("grey.png", "rb").read(), mtime=0))

# A profile that would exchange red and blue.
profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
exchanged = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
for extension in "png tif webp".split():
    colour.save(f"colour-profile.{extension}", lossless=True, icc_profile=exchanged)

# A lossy WebP with detail, and what libwebp makes of it.
y, x = np.mgrid[:48, :48]
waves = np.dstack([128 + 90 * np.sin(x / 3 + shift / 4) * np.cos(y * y / 90) for shift in range(3)])
Image.fromarray(waves.astype("u1")).save("waves.webp", quality=50)
Image.open("waves.webp").save("waves-by-libwebp.png")
