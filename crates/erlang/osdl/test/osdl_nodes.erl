%% Real nodes for a test. They have an epmd and a home of their own, with a random cookie in it,
%% and listen on loopback alone. Each ends when its standard input closes, so none outlives this VM.
-module(osdl_nodes).

-export([with/2, start/2, on/2, name/1, kill/1]).

-export_type([cluster/0, member/0]).

-type cluster() :: #{home := string(), epmd := inet:port_number(), members := [member()]}.
-type member() :: {pid(), node()}.

%% Runs `Work' with that many connected nodes, then checks that no process of theirs is left.
-spec with(pos_integer(), fun((cluster()) -> Result)) -> Result.
with(Count, Work) ->
    Home = string:trim(os:cmd("mktemp -d")),
    Cookie = filename:join(Home, ".erlang.cookie"),
    ok = file:write_file(Cookie, binary:encode_hex(crypto:strong_rand_bytes(24))),
    ok = file:change_mode(Cookie, 8#400),
    %% So that each process of this cluster has its home in its command line.
    ok = file:make_symlink(filename:absname(osdl_port:program()), filename:join(Home, "osdl-port")),
    {Epmd, Port} = start_epmd(Home),
    try
        Add = fun(_, Cluster) -> add(Cluster) end,
        Work(lists:foldl(Add, #{home => Home, epmd => Port, members => []}, lists:seq(1, Count)))
    after
        [catch peer:stop(Peer) || {{?MODULE, Peer}, Its} <- get(), Its =:= Home],
        port_close(Epmd),
        osdl_suite:await(fun() -> string:find(os:cmd("ps -A -ww -o args="), Home) =:= nomatch end),
        ok = file:del_dir_r(Home)
    end.

-spec add(cluster()) -> cluster().
add(#{members := Members} = Cluster) -> Cluster#{members := Members ++ [start(Cluster, Members)]}.

%% One more node, which runs the application and is connected to `Others'.
-spec start(cluster(), [member()]) -> member().
start(#{home := Home, epmd := Port}, Others) ->
    Folders = lists:usort([filename:absname(filename:dirname(code:which(M))) || M <- [osdl, ?MODULE]]),
    Flags = "-start_epmd false -kernel inet_dist_use_interface {127,0,0,1} logger_level critical",
    {ok, Peer, Node} = peer:start(#{
        name => peer:random_name(osdl),
        host => "127.0.0.1",
        longnames => true,
        connection => standard_io,
        wait_boot => 60000,
        args => string:lexemes(Flags ++ " +sbwt none +sbwtdcpu none +sbwtdio none -pa", " ") ++ Folders,
        env => [
            {"HOME", Home},
            {"ERL_EPMD_PORT", integer_to_list(Port)},
            {"ERL_CRASH_DUMP_SECONDS", "0"},
            {"OSDL_PORT", filename:join(Home, "osdl-port")}
        ]
    }),
    put({?MODULE, Peer}, Home),
    on({Peer, Node}, fun() ->
        [true = net_kernel:connect_node(name(Other)) || Other <- Others],
        ok = global:sync(),
        {ok, _} = application:ensure_all_started(osdl)
    end),
    {Peer, Node}.

-spec on(member(), fun(() -> Result)) -> Result.
on({Peer, _}, Work) -> peer:call(Peer, erlang, apply, [Work, []], infinity).

-spec name(member()) -> node().
name({_, Node}) -> Node.

%% With SIGKILL: it has no time to hand anything over.
-spec kill(member()) -> ok.
kill(Member) -> osdl_suite:kill_process(list_to_integer(on(Member, fun os:getpid/0))).

-spec start_epmd(string()) -> {port(), inet:port_number()}.
start_epmd(Home) ->
    {ok, Socket} = gen_tcp:listen(0, [{ip, loopback}]),
    {ok, Port} = inet:port(Socket),
    ok = gen_tcp:close(Socket),
    Script = "\"$1\" -address 127.0.0.1 -port \"$2\" & read line; kill $!; wait",
    Epmd = filename:join(os:getenv("BINDIR"), "epmd"),
    Args = ["-c", Script, Home, Epmd, integer_to_list(Port)],
    Shell = open_port({spawn_executable, "/bin/sh"}, [{args, Args}]),
    osdl_suite:await(fun() ->
        case gen_tcp:connect({127, 0, 0, 1}, Port, [{packet, 2}, {active, false}]) of
            %% It asks for the names, since epmd complains of a connection that asks nothing.
            {ok, Probe} -> {gen_tcp:send(Probe, "n"), gen_tcp:close(Probe)} =:= {ok, ok};
            {error, _} -> false
        end
    end),
    {Shell, Port}.
