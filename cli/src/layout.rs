//! Where the plugin and its files lie: under an installed prefix, beside the command in a checkout,
//! or inside the command after `cargo install`.

use anyhow::{Context, Result, bail, ensure};
use clap_complete::{Generator, Shell};
use fs_err as fs;
use lory_records::llvm::BUILT_FOR;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use xxhash_rust::xxh3::xxh3_64;

const PLUGIN: &str = "lib/liblory.so";
/// It has a folder of its own, since that joins rustc's search for libraries.
pub const RUSTC_HOOK: &str = "lib/lory/liblory-rustc.so";

/// The files through which build systems find the plugin.
const FINDERS: [(&str, &str); 4] = [
    ("lib/cmake/Lory/LoryConfig.cmake", include_str!("../share/LoryConfig.cmake")),
    ("lib/cmake/Lory/LoryConfigVersion.cmake", include_str!("../share/LoryConfigVersion.cmake")),
    ("lib/pkgconfig/lory.pc", include_str!("../share/lory.pc")),
    ("lib/pkgconfig/lory-threads.pc", include_str!("../share/lory-threads.pc")),
];

const COMPLETIONS: [(Shell, &str); 3] = [
    (Shell::Bash, "share/bash-completion/completions/lory"),
    (Shell::Fish, "share/fish/vendor_completions.d/lory.fish"),
    (Shell::Zsh, "share/zsh/vendor-completions/_lory"),
];

#[cfg(carries_plugin)]
const CARRIED: Option<&[u8]> = Some(include_bytes!(env!("LORY_CARRIED")));
#[cfg(not(carries_plugin))]
const CARRIED: Option<&[u8]> = None;

enum Home {
    Prefix(PathBuf),
    /// The plugin's own path in a checkout.
    Checkout(PathBuf),
}

fn home() -> Result<Home> {
    let command = std::env::current_exe()?;
    let beside = command.with_file_name("liblory.so");
    match (CARRIED, command.ancestors().nth(2)) {
        (_, Some(prefix)) if prefix.join(PLUGIN).is_file() => Ok(Home::Prefix(prefix.into())),
        (Some(plugin), _) => unpack(plugin).map(Home::Prefix),
        _ if beside.is_file() => Ok(Home::Checkout(beside)),
        _ => bail!(
            "{} is missing; `lory install FOLDER` copies the command together with its plugin",
            beside.display()
        ),
    }
}

pub fn plugin() -> Result<PathBuf> {
    Ok(match home()? {
        Home::Prefix(prefix) => prefix.join(PLUGIN),
        Home::Checkout(plugin) => plugin,
    })
}

/// The plugin by a path that stays one word in `$(lory flags)` and after `-Wl,`. If its own does not, it is a link
/// in a folder of the user's own.
pub fn plugin_for_a_shell() -> Result<PathBuf> {
    let is_plain = |path: &Path| {
        path.to_string_lossy().chars().all(|it| it.is_alphanumeric() || "/._-+@~".contains(it))
    };
    let plugin = plugin()?;
    if is_plain(&plugin) {
        return Ok(plugin);
    }
    let user = fs::metadata("/proc/self")?.uid();
    let folders = [dirs::data_dir(), Some(std::env::temp_dir()), Some("/tmp".into())];
    let folder = folders.into_iter().flatten().find(|it| is_plain(it)).expect("the last is plain");
    let folder = folder.join(format!("lory-links-{user}"));
    std::fs::DirBuilder::new().recursive(true).mode(0o700).create(&folder)?;
    let found = fs::symlink_metadata(&folder)?;
    ensure!(found.is_dir() && found.uid() == user, "{} belongs to someone else", folder.display());
    let link =
        folder.join(format!("{:016x}-liblory.so", xxh3_64(plugin.as_os_str().as_encoded_bytes())));
    match fs::os::unix::fs::symlink(&plugin, &link) {
        Err(why) if why.kind() != std::io::ErrorKind::AlreadyExists => Err(why.into()),
        _ => Ok(link),
    }
}

/// A folder with the plugin and the [`FINDERS`].
pub fn prefix() -> Result<PathBuf> {
    match home()? {
        Home::Prefix(prefix) => Ok(prefix),
        Home::Checkout(plugin) => unpack(&fs::read(plugin)?),
    }
}

/// Replaces a file in one step, since a running compiler may have the old one mapped.
fn put(path: &Path, content: &[u8], mode: u32) -> Result<()> {
    let folder = path.parent().expect("the file is in a folder");
    fs::create_dir_all(folder)?;
    let draft = tempfile::NamedTempFile::new_in(folder)?;
    fs::write(&draft, content)?;
    fs::set_permissions(&draft, std::fs::Permissions::from_mode(mode))?;
    draft.persist(path).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(())
}

/// The plugin comes last, so a prefix that has it is whole.
fn put_libraries(prefix: &Path, plugin: &[u8]) -> Result<()> {
    for (name, text) in FINDERS {
        let text = text.replace("@VERSION@", env!("CARGO_PKG_VERSION"));
        let text = text.replace("@LLVM@", &BUILT_FOR.map(|it| it.to_string()).join(" "));
        put(&prefix.join(name), text.as_bytes(), 0o644)?;
    }
    put(&prefix.join(RUSTC_HOOK), include_bytes!(concat!(env!("OUT_DIR"), "/hook.so")), 0o644)?;
    put(&prefix.join(PLUGIN), plugin, 0o644)
}

/// A prefix among the user's data that is named for this very plugin.
fn unpack(plugin: &[u8]) -> Result<PathBuf> {
    let data = dirs::data_dir().context("there is no home folder; set XDG_DATA_HOME")?;
    let hash = xxh3_64(plugin);
    let prefix = data.join(format!("lory/{}-{hash:016x}", env!("CARGO_PKG_VERSION")));
    if !prefix.join(PLUGIN).is_file() {
        put_libraries(&prefix, plugin)?;
    }
    Ok(prefix)
}

/// Lays out a whole installation, with completions for `command`.
pub fn install(prefix: &Path, command: &mut clap::Command) -> Result<()> {
    let plugin = CARRIED.map_or_else(|| anyhow::Ok(fs::read(plugin()?)?), |own| Ok(own.into()))?;
    put_libraries(prefix, &plugin)?;
    put(&prefix.join("bin/lory"), &fs::read(std::env::current_exe()?)?, 0o755)?;
    command.set_bin_name("lory");
    command.build();
    for (shell, name) in COMPLETIONS {
        let mut script = Vec::new();
        shell.try_generate(command, &mut script)?;
        put(&prefix.join(name), &script, 0o644)?;
    }
    Ok(())
}
