var exchangeCommands: [Command] { [] }
