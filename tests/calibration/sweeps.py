"""Measurements that follow known curves."""

from tests.support import write

COLLECTIVE = "hardware,fabric,operation,dtype,ranks,nodes,bytes,time_us,kernel"
GEMM = "hardware,dtype,m,n,k,time_us,kernel"
SIZES = [2**power for power in range(8, 31)]
BATCHES = [2**power for power in range(14)]


def all_reduces(floor=5, transition=400e3, peak=250e3, sizes=SIZES, **columns):
    row = {"hardware": "h100", "fabric": "", "operation": "all_reduce", "dtype": "bf16"}
    row |= {"ranks": 8, "nodes": 1, "kernel": "ring"} | columns
    times = {n: max(floor + n / transition, n / peak) for n in sizes}
    return [row | {"bytes": size, "time_us": time} for size, time in times.items()]


def gemms(eps_max=0.8, m_half=100, batches=BATCHES, n=4096, **columns):
    """On a peak of 989.5 TFLOP/s."""
    row = {"hardware": "h100", "dtype": "bf16", "n": n, "k": 4096, "kernel": "blas"} | columns
    return [
        row | {"m": m, "time_us": 2 * n * 4096 * (m + m_half) / (eps_max * 989.5e6)}
        for m in batches
    ]


def write_measurement(root, name, rows, **head):
    kind, header = ("gemm", GEMM) if "m" in rows[0] else ("collective", COLLECTIVE)
    keys = {"kind": "Measurement", "type": kind} | head
    text = "".join(f"{key}: {value}\n" for key, value in keys.items())
    write(root, f"measurements/{name}/measurement.yaml", text)
    lines = (",".join(str(row[column]) for column in header.split(",")) for row in rows)
    write(root, f"measurements/{name}/rows.csv", "\n".join([header, *lines, ""]))
