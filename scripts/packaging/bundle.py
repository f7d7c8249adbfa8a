"""Gathers the program, its libraries, its fonts and their licences in a folder that needs only glibc."""
import os
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
OF_GLIBC = re.compile(r"(ld-linux|lib(c|m|dl|rt|pthread|resolv)\.so)")
FONTS = re.compile(r"/(Inter-(Regular|Italic|SemiBold)|LiberationSerif-\w+)\.[ot]tf$")


def output_of(*command: object) -> str:
    return subprocess.check_output(list(map(str, command)), text=True)


def build(folder: Path) -> None:
    first_time = [] if (folder / "CMakeCache.txt").exists() else ["-DBUILD_TESTING=OFF"]
    output_of("cmake", "-S", ROOT, "-B", folder, "--log-level=WARNING", *first_time)
    output_of("cmake", "--build", folder, "--parallel", os.cpu_count(), "--target", "bundled", "passgap", "manual")


def place(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def add_licences(borrowed: list[Path], folder: Path) -> None:
    """Each package's own terms, the texts that those refer to, and where its source is."""
    owners = output_of("dpkg-query", "--search", *(f"*/{path.resolve().parent.name}/{path.resolve().name}" for path in borrowed))
    packages = sorted(set(re.findall(r"^([\w.+-]+(?::\w+)?)[:,] ", owners, re.M)))
    for package in packages:
        name = package.partition(":")[0]
        place(Path("/usr/share/doc") / name / "copyright", folder / name)
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    (folder / "README").write_text(
        "The libraries and fonts are unchanged files of these packages, and may be replaced.\n"
        "`apt-get source NAME=VERSION` gives the source of each.\n\n"
        + output_of("dpkg-query", "--show", "--showformat", "${Package}: ${source:Package}=${source:Version}\n", *packages))


def gather(build_folder: Path, bundle: Path) -> None:
    build(build_folder)
    program = build_folder / "src/bundled"
    libraries = [Path(path) for name, path in re.findall(r"(\S+) => (\S+)", output_of("ldd", program))
                 if not OF_GLIBC.match(name)]
    fonts = [Path(path) for path in output_of("dpkg-query", "--listfiles", "fonts-inter", "fonts-liberation").splitlines()
             if FONTS.search(path)]
    place(program, bundle / "bin/passgap")
    for library in [*libraries, build_folder / "libpassgap.so"]:
        place(library, bundle / "lib" / library.name)
    for font in fonts:
        place(font, bundle / "share/passgap/fonts" / font.name)
    place(Path(__file__).with_name("fonts.conf"), bundle / "share/passgap/fonts.conf")
    place(build_folder / "passgap.1", bundle / "share/man/man1/passgap.1")
    place(ROOT / "LICENSE", bundle / "share/doc/passgap/LICENSE")
    shutil.copytree(ROOT / "templates", bundle / "share/passgap/templates")
    add_licences(libraries + fonts, bundle / "share/doc/passgap/licences")


def version_of(bundle: Path) -> str:
    return output_of(bundle / "bin/passgap", "--version").split()[1]


def glibc_of(bundle: Path) -> int:
    """The minor version of the oldest glibc 2 that it runs on."""
    needs = output_of("objdump", "--private-headers", bundle / "bin/passgap", *(bundle / "lib").iterdir())
    return max(map(int, re.findall(r"GLIBC_2\.(\d+)", needs)))
