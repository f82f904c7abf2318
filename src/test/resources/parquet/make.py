"""Writes the fixtures of ParquetWritersTest with Arrow, a writer that the product does not use."""
import json
from datetime import date, datetime, timezone
from decimal import Decimal

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq


def image(level):
    return b"P2 2 1 255 %d 255\n" % level


def write(name, columns, metadata=None, **options):
    table = pa.table(columns).replace_schema_metadata(metadata)
    pq.write_table(table, name + ".parquet", store_schema=metadata is not None, write_statistics=False, **options)


moment = datetime(2024, 2, 29, 13, 5, 9)
types = {
    "path": ["1.pgm", "2.pgm"],
    "content": [image(1), image(2)],
    "subject_id": pa.array([Decimal("70"), None], pa.decimal128(38, 10)),
    "real": [70.0, float("nan")],
    "rounded": pa.array([2**24, 1], pa.float32()),
    "unsigned": pa.array([2**64 - 1, None], pa.uint64()),
    "unmarked": [b"ann", None],
    "tags": [["a"], []],
    "camera": [{"gain": 0.5}, None],
    "day": [date(2024, 2, 29), None],
    "local": [moment, None],
    "taken": [moment.replace(tzinfo=timezone.utc), None],
}
write("types", types)
write("int96", {key: types[key] for key in ["path", "content", "taken"]}, use_deprecated_int96_timestamps=True)
halves = {"subject_id": [70, np.nan], "gain": [-0.375, 0], "rounded": [2049, 1]}
write("float16", {"content": types["content"]} | {name: np.array(cells, "f2") for name, cells in halves.items()})
write("arrays", {"content": [image(1)] * 3, "left_eye": [[20, 50], [], None], "right_eye": [[60, 52], [], None],
                 "bbox": [[0.0, 0, 9, 9], None, [10, 20, 110, 160]]})

for bits in 32, 64:
    write(f"unsigned-{bits}", {"embedding": pa.array([[3 << bits - 2, 1 << bits - 2]], pa.list_(pa.type_for_alias(f"uint{bits}")))})

# For the manual's examples.
write("people", {"subject_id": ["ann", "bob", "cy"], "embedding": [[float(i % 3 == j) for i in range(16)] for j in range(3)]})

features = {"image": {"_type": "Image"}, "label": {"names": ["ann", "bob"], "_type": "ClassLabel"}}
images = [{"bytes": image(1), "path": "1.pgm"}, {"bytes": image(2), "path": None}, None]
write("hugging-face", {"image": images, "label": [1, -1, 0]}, {"huggingface": json.dumps({"info": {"features": features}})})

# Groups that start with a dictionary and go on with plain pages.
rows = {"content": [None if level % 7 == 3 else image(level) for level in range(60)]}
for version in "12":
    write("pages-" + version, rows, data_page_version=version + ".0", row_group_size=40, write_batch_size=4,
          data_page_size=1, dictionary_pagesize_limit=200, compression="zstd" if version == "2" else "snappy")

# With Arrow 17, which ends pages within rows. Later ones do not.
vectors = [None if i == 9 else [i + j / 16 for j in range(i % 12)] for i in range(60)]
write("embeddings", {"embedding": pa.array(vectors, pa.list_(pa.float32()))},
      row_group_size=40, data_page_size=1, write_batch_size=5, dictionary_pagesize_limit=64)
