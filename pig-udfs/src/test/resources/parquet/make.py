"""Writes the Parquet files of this folder. They were made with pyarrow; no test runs this."""
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq

flat = {
    "id": pa.array([1, 2, 3, 4], pa.int8()),
    "big": pa.array([2**64 - 1, 0, None, 7], pa.uint64()),
    "ratio": pa.array([float("nan"), -0.0, None, float("-inf")], pa.float64()),
    "small": pa.array([1.1, float("inf"), None, 1e-30], pa.float32()),
    "half": pa.array([0.5, -2.0, None, 0.1], pa.float32()).cast(pa.float16()),
    "amount": pa.array([Decimal("1.5"), Decimal(0), None, Decimal("-0.25")], pa.decimal128(20, 10)),
    "paid": pa.array([True, False, None, True]),
    "day": pa.array([19782, -1, None, 3000000], pa.date32()),
    "wall": pa.array([0, -1, None, 1700000000123], pa.timestamp("ms")),
    "instant": pa.array([0, -1000, None, 1700000000123000], pa.timestamp("us", "UTC")),
    "time": pa.array([0, 1, None, 86399999999], pa.time64("us")),
    "uuid": pa.array([bytes(range(16)), bytes(16), None, b"\xff" * 16], pa.uuid()),
    "note": pa.array(["", "\\N", None, 'a,"b"']),
    "nothing": pa.nulls(4),
}
pq.write_table(pa.table(flat), "flat.parquet", store_schema=False, write_statistics=False)

awkward = {
    "id": [1, 2],
    "tags": [["a"], []],
    "seen": pa.array([1000, 1700000000123456], pa.timestamp("us", "UTC")),
}
pq.write_table(pa.table(awkward), "awkward.parquet", store_schema=False)
