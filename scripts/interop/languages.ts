// How to generate a client in each language, and how to run a program beside it.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { redocly, ROOT, run } from "../lib/run.js";
import { tool } from "../lib/tools.js";

export const SPEC = join(ROOT, "generated/openapi.json");

export interface Language {
  name: string;
  /** What its code block is marked with in the manual. */
  fence: string;
  /** The program in this folder that calls every operation. */
  tour: string;
  /** The name under which a program is run. */
  program: string;
  generate: (directory: string) => Promise<unknown>;
  command: string[];
}

export const byRedocly = (generator: string, directory: string): Promise<string> =>
  redocly("generate-client", SPEC, "--generator", generator, "--output", join(directory, "client.ts"));

async function generateGo(directory: string): Promise<void> {
  await byRedocly("go", join(directory, "client"));
  await writeFile(join(directory, "go.mod"), "module example\n\ngo 1.22\n");
}

async function generateJava(directory: string): Promise<void> {
  await byRedocly("java", directory);
  await run("javac", ["-encoding", "UTF-8", "-d", ".", "Client.java"], { cwd: directory });
}

const CSHARP_PROJECT = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net10.0</TargetFramework>
    <ImplicitUsings>enable</ImplicitUsings>
    <UseAppHost>false</UseAppHost>
    <WarningLevel>0</WarningLevel>
    <RestoreSources>no-packages</RestoreSources>
  </PropertyGroup>
</Project>`;

async function generateCsharp(directory: string): Promise<void> {
  await run("dotnet", [
    await tool("nswag/bin/binaries/Net100/dotnet-nswag.dll"),
    "openapi2csclient",
    `/Input:${SPEC}`,
    `/Output:${join(directory, "Client.cs")}`,
    "/Namespace:ContainerSecurity",
    "/OperationGenerationMode:SingleClientFromOperationId",
    "/JsonLibrary:SystemTextJson",
    "/JsonLibraryVersion:9.0",
    "/GenerateOptionalPropertiesAsNullable:true",
    "/GenerateOptionalParameters:true",
  ]);
  // An empty source keeps the build off the network.
  await mkdir(join(directory, "no-packages"));
  await writeFile(join(directory, "example.csproj"), CSHARP_PROJECT);
}

export const LANGUAGES: Language[] = [
  {
    name: "Python",
    fence: "python",
    tour: "tour.py",
    program: "main.py",
    generate: (directory) => byRedocly("python", directory),
    command: ["python3", "main.py"],
  },
  { name: "Go", fence: "go", tour: "tour.go", program: "main.go", generate: generateGo, command: ["go", "run", "."] },
  {
    name: "Java",
    fence: "java",
    tour: "Tour.java",
    program: "Main.java",
    generate: generateJava,
    command: ["java", "-cp", ".", "Main.java"],
  },
  {
    name: "PHP",
    fence: "php",
    tour: "tour.php",
    program: "main.php",
    generate: (directory) => byRedocly("php", directory),
    command: ["php", "main.php"],
  },
  {
    name: "C#",
    fence: "csharp",
    tour: "Tour.cs",
    program: "Program.cs",
    generate: generateCsharp,
    command: ["dotnet", "run", "--disable-build-servers"],
  },
];
