import assert from "node:assert/strict";
import { isReservedName, nameSkeleton } from "./lookalikes.ts";

Deno.test("names that look alike share a skeleton", () => {
  for (
    const [name, ...lookalikes] of [
      ["Alice", "AIice", "A1ice", "aIice", "\u0410\u0406\u0456\u0441\u0435", "Alıce"],
      ["Bob", "B0b", "BOb"],
      ["Tom", "Torn", "T0M"],
      ["Coco", "\u0421\u043e\u0441\u043e"],
      ["Zoë", "Z0e\u0308"],
      ["Ivo", "lvo"],
      ["タロウ", "夕口ウ"],
    ]
  ) {
    for (const other of lookalikes) assert.equal(nameSkeleton(other), nameSkeleton(name), other);
  }
});

Deno.test("ordinary names that are merely similar don't block each other", () => {
  const names = "Iara Lara Ian Lan Ana Aná Anã Anna Ana_ Ana1 Ana2 Kai Kal Eli Ell Mia Nia Jon " +
    "Jo-n João Joao Иван Ivan Маша Миша Даша 李雷 李蕾 はな ばな ぱな 민준 민주 محمد أحمد";
  const list = names.split(" ");
  assert.equal(new Set(list.map(nameSkeleton)).size, list.length);
});

Deno.test("the realm's names are reserved in any disguise, but not inside other names", () => {
  const reserved = "Admin ADMIN ADMlN Adm1n Adrnin Ádmin Admin_ Admin01 A.d.m.i.n Ａｄｍｉｎ " +
    "Realm ReaIm REALM Reino Game_Master GM Moderador";
  for (const name of reserved.split(" ")) assert.ok(isReservedName(name), name);
  const free = "Badminton Admir Adminah Realmo Reina Remo Reinaldo Ilhan Filha Sigma Stafford 42";
  for (const name of free.split(" ")) assert.ok(!isReservedName(name), name);
});
