not_deleted: "{file} could not be deleted: {cause}"
settings: "{problem}. The settings that could be read are in use. When settings are next saved, this file will be kept as {kept}."
problems: "{first}. {second}"
slips: Part of this record was not understood
record: "{problem}. The game is open as far as it could be read."
