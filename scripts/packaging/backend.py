"""Writes the wheel, as pip's build backend. Run as `backend.py BUILD DIST`, it writes the archive too."""
import base64
import hashlib
import platform
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from bundle import ROOT, gather, glibc_of, version_of


def wheel_files(bundle: Path, info: str, tag: str) -> dict[str, bytes]:
    source = ROOT / "src/python"
    files = {str(path.relative_to(source)): path.read_bytes() for path in sorted(source.glob("passgap/*.*"))}
    files |= {f"passgap/bundle/{path.relative_to(bundle)}": path.read_bytes()
              for path in sorted(bundle.rglob("*")) if path.is_file()}
    texts = {"METADATA": f"Metadata-Version: 2.1\nName: passgap\nVersion: {version_of(bundle)}\n"
                         "Summary: The gap between pass@k and pass^k in logs of repeated samples\n"
                         "License: MIT; the bundled libraries and fonts have their own\nRequires-Python: >=3.9\n",
             "WHEEL": f"Wheel-Version: 1.0\nGenerator: passgap\nRoot-Is-Purelib: false\nTag: {tag}\n",
             "entry_points.txt": "[console_scripts]\npassgap = passgap.__main__:main\n",
             "LICENSE": (ROOT / "LICENSE").read_text()}
    files |= {f"{info}/{name}": text.encode() for name, text in texts.items()}
    record = [f"{name},sha256={base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip('=')},{len(data)}\n"
              for name, data in files.items()]
    return files | {f"{info}/RECORD": "".join([*record, f"{info}/RECORD,,\n"]).encode()}


def write_wheel(bundle: Path, folder: Path) -> str:
    stem, tag = f"passgap-{version_of(bundle)}", f"py3-none-manylinux_2_{glibc_of(bundle)}_{platform.machine()}"
    with zipfile.ZipFile(folder / f"{stem}-{tag}.whl", "w") as wheel:
        for name, data in wheel_files(bundle, f"{stem}.dist-info", tag).items():
            member = zipfile.ZipInfo(name)
            member.external_attr = (0o100755 if "/bin/" in name else 0o100644) << 16
            wheel.writestr(member, data, zipfile.ZIP_DEFLATED)
    return f"{stem}-{tag}.whl"


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def write_archive(bundle: Path, folder: Path) -> str:
    stem = f"passgap-{version_of(bundle)}-linux-{platform.machine()}"
    with tarfile.open(folder / f"{stem}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(bundle, stem, filter=without_owner)
    return f"{stem}.tar.gz"


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        gather(Path(scratch, "build"), Path(scratch, "bundle"))
        return write_wheel(Path(scratch, "bundle"), Path(wheel_directory))


def main() -> None:
    build, dist = map(Path, sys.argv[1:])
    with tempfile.TemporaryDirectory() as scratch:
        bundle = Path(scratch, "bundle")
        gather(build, bundle)
        for write in (write_archive, write_wheel):
            print(f"Wrote {dist / write(bundle, dist)}")


if __name__ == "__main__":
    main()
