%% @private
%% The three supervisors of a node: its copies, its areas, and the one over both.
-module(osdl_sup).
-behaviour(supervisor).

-export([start_link/1, init/1]).

-type name() :: osdl_sup | osdl_copies | osdl_areas.

-spec start_link(name()) -> supervisor:startlink_ret().
start_link(Name) -> supervisor:start_link({local, Name}, ?MODULE, Name).

-spec init(name()) -> {ok, {supervisor:sup_flags(), [supervisor:child_spec()]}}.
init(osdl_sup) ->
    %% Should the areas' supervisor give up, the copies outlive it and start the areas again.
    Children = [
        #{id => Name, start => {?MODULE, start_link, [Name]}, type => supervisor}
     || Name <- [osdl_copies, osdl_areas]
    ],
    {ok, {#{strategy => rest_for_one, intensity => 5, period => 10}, Children}};
init(osdl_copies) ->
    {ok, {#{strategy => one_for_one}, []}};
init(osdl_areas) ->
    Area = #{id => area, start => {osdl_area, start_link, []}, restart => transient},
    {ok, {#{strategy => simple_one_for_one, intensity => 100, period => 1}, [Area]}}.
