// Starts `ashdsl lsp`, which does all the work but highlighting.
const fs = require("node:fs");
const path = require("node:path");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

function program() {
  const inVenv = process.platform === "win32" ? ".venv/Scripts/ashdsl.exe" : ".venv/bin/ashdsl";
  const local = (vscode.workspace.workspaceFolders ?? []).map((folder) => path.join(folder.uri.fsPath, inVenv));
  return vscode.workspace.getConfiguration("ashdsl").get("path") || local.find(fs.existsSync) || "ashdsl";
}

async function restart(fileEvents) {
  await deactivate();
  if (!vscode.workspace.isTrusted) return;
  const command = program();
  client = new LanguageClient(
    "ashdsl",
    { command, args: ["lsp"] },
    { documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "ash" })), synchronize: { fileEvents } },
  );
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(`Cannot run "${command} lsp". Install ashdsl, or name it in the setting ashdsl.path.`);
  }
}

async function activate(context) {
  const fileEvents = vscode.workspace.createFileSystemWatcher("**/*.{ash,csv,xlsx}");
  context.subscriptions.push(
    fileEvents,
    vscode.workspace.onDidGrantWorkspaceTrust(() => restart(fileEvents)),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("ashdsl.path") && restart(fileEvents)),
  );
  await restart(fileEvents);
}

async function deactivate() {
  if (client?.isRunning()) await client.stop();
}

module.exports = { activate, deactivate };
